import { marked } from "./dom.ts";
import { type Engine, type Machine, nameOf } from "./engine.ts";
import { Synth } from "./synth.ts";

/** The gestures after which a browser allows sound. For touch that is the release. */
const GESTURES = ["keydown", "pointerup", "touchend", "click"];

/** The audio device, and the cabinet's two switches for it. */
export class Speaker {
  readonly #engine: Engine;
  readonly #machine: Machine;
  readonly #switches: [HTMLElement, string][];
  readonly #silenced = new Set<string>();
  #output: { context: AudioContext; synth: Synth } | undefined;

  constructor(engine: Engine, machine: Machine, cabinet: HTMLElement, signal: AbortSignal) {
    this.#engine = engine;
    this.#machine = machine;
    this.#switches = marked(cabinet, "sound");
    for (const [button, kind] of this.#switches) {
      button.addEventListener("click", () => this.#switch(kind, this.#silenced.has(kind)), {
        signal,
      });
    }
    for (const gesture of GESTURES)
      cabinet.addEventListener(gesture, () => this.#wake(), { signal });
    signal.addEventListener("abort", () => this.#output?.context.close());
  }

  setMuted(muted: boolean): void {
    for (const [, kind] of this.#switches) this.#switch(kind, !muted);
  }

  /** Plays what the engine has due. */
  play(): void {
    if (this.#output?.context.state !== "running") {
      this.#machine.dropNotes();
      return;
    }
    const { context, synth } = this.#output;
    for (const note of this.#machine.takeNotes(context.currentTime * 1000) ?? []) {
      if (this.#silenced.has(note.music ? "music" : "effects")) continue;
      synth.play(note, nameOf(this.#engine.Wave, note.wave), 1);
    }
  }

  #switch(kind: string, on: boolean): void {
    if (on) this.#silenced.delete(kind);
    else this.#silenced.add(kind);
    for (const [button, its] of this.#switches) {
      button.setAttribute("aria-pressed", String(!this.#silenced.has(its)));
    }
  }

  /** Starts the audio device, or brings it back after an interruption such as a call. */
  #wake(): void {
    if (this.#silenced.size === this.#switches.length || typeof AudioContext === "undefined")
      return;
    if (!this.#output) {
      const context = new AudioContext();
      this.#output = { context, synth: new Synth(context) };
    }
    // A refusal only means that the next gesture tries again.
    if (this.#output.context.state !== "running") this.#output.context.resume().catch(() => {});
  }
}
