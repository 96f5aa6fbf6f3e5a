import type { Controls, Holdable } from "./controls.ts";

/** Which key or finger holds what, so that two may hold the same. */
export class Holds {
  readonly #controls: Controls;
  readonly #bySource = new Map<string, Holdable>();

  constructor(controls: Controls) {
    this.#controls = controls;
  }

  /** Makes `source` hold `held`, or nothing. */
  set(source: string, held: Holdable | undefined, time: number): void {
    const before = this.#bySource.get(source);
    if (held === before) return;
    // The press comes first, so that a sliding thumb turns at a walk and does not stop.
    if (held) {
      this.#bySource.set(source, held);
      this.#controls.press(held, time);
    } else {
      this.#bySource.delete(source);
    }
    if (before && ![...this.#bySource.values()].includes(before))
      this.#controls.release(before, time);
  }

  releaseAll(time: number): void {
    for (const source of [...this.#bySource.keys()]) this.set(source, undefined, time);
  }
}
