import type { Direction } from "../engine.ts";
import type { Controls } from "./controls.ts";

/** Which key or finger holds which direction, so that two may hold the same one. */
export class Holds {
  readonly #controls: Controls;
  readonly #bySource = new Map<string, Direction>();

  constructor(controls: Controls) {
    this.#controls = controls;
  }

  /** Makes `source` hold `direction`, or nothing. */
  set(source: string, direction: Direction | undefined, time: number): void {
    const before = this.#bySource.get(source);
    if (direction === before) return;
    // The press comes first, so that a sliding thumb turns at a walk and does not stop.
    if (direction) {
      this.#bySource.set(source, direction);
      this.#controls.press(direction, time);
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
