import type { Machine } from "./engine.ts";

/** With the engine's last piece of work on top, a slice stays under half a frame. */
const SLICE_MS = 3;

/** Gives the engine time for long work, in slices that let frames and input in between. */
export class Thinker {
  readonly #machine: Machine;
  readonly #onDone: () => void;
  #timer = 0;

  constructor(machine: Machine, onDone: () => void, signal: AbortSignal) {
    this.#machine = machine;
    this.#onDone = onDone;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** Starts, if there is anything to think about. */
  nudge(): void {
    if (this.#machine.thinking()) this.#timer ||= window.setTimeout(this.#slice);
  }

  readonly #slice = (): void => {
    const end = performance.now() + SLICE_MS;
    while (this.#machine.thinking() && performance.now() < end) this.#machine.think();
    this.#timer = 0;
    this.nudge();
    if (this.#timer === 0) this.#onDone();
  };
}
