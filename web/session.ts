import type { Cabinet } from "./cabinet.ts";
import { Display } from "./display.ts";
import {
  type Command,
  type Direction,
  type Engine,
  type Machine,
  type Milestone,
  nameOf,
  readStatus,
} from "./engine.ts";
import { connectInput } from "./input/connect.ts";
import type { Controls } from "./input/controls.ts";
import { Speaker } from "./speaker.ts";
import type { State } from "./state.ts";

/** One running game: it carries input to the engine, and each frame carries the results out. */
export class Session implements Controls {
  readonly #engine: Engine;
  readonly #machine: Machine;
  readonly #cabinet: Cabinet;
  readonly #display: Display;
  readonly #speaker: Speaker;
  readonly #onMilestone: (milestone: Milestone) => void;
  readonly #lifetime = new AbortController();
  #frameRequest = 0;

  constructor(
    engine: Engine,
    host: HTMLElement,
    cabinet: Cabinet,
    onMilestone: (milestone: Milestone) => void,
  ) {
    const { signal } = this.#lifetime;
    this.#engine = engine;
    this.#machine = new engine.Machine();
    this.#cabinet = cabinet;
    this.#onMilestone = onMilestone;
    this.#display = new Display(this.#machine, cabinet.screen, () => this.drawNow(), signal);
    this.#speaker = new Speaker(engine, this.#machine, cabinet.root, signal);
    cabinet.drawSprites(engine);
    connectInput(host, cabinet, this, signal);
  }

  close(): void {
    this.#lifetime.abort();
    cancelAnimationFrame(this.#frameRequest);
    this.#machine.delete();
  }

  state(): State {
    const status = readStatus(this.#engine, this.#machine.status());
    return {
      screen: status.screen,
      cave: status.screen === "title" ? null : status.caveId,
      ...this.#machine.player(),
      collected: status.collected,
      need: status.need,
      score: status.score,
      lives: status.arcade ? status.lives : null,
      timeLeftMs: this.#machine.timeLeftMs(),
    };
  }

  openLevel(id: string): boolean {
    this.#requestFrame();
    return this.#machine.openLevel(id);
  }

  setMuted(muted: boolean): void {
    this.#speaker.setMuted(muted);
  }

  press(direction: Direction, time: number): void {
    this.#machine.press(this.#engine.Direction[direction], time);
    this.#requestFrame();
  }

  release(direction: Direction, time: number): void {
    this.#machine.release(this.#engine.Direction[direction], time);
  }

  command(command: Command, time = performance.now()): void {
    this.#machine.command(this.#engine.Command[command], time);
    this.#requestFrame();
  }

  panMap(x: number, y: number): void {
    this.#machine.panMap(x, y);
  }

  drawNow(): void {
    cancelAnimationFrame(this.#frameRequest);
    this.#frame(performance.now());
  }

  #requestFrame(): void {
    this.#frameRequest ||= requestAnimationFrame(this.#frame);
  }

  readonly #frame = (time: number): void => {
    const [engine, machine] = [this.#engine, this.#machine];
    const changes = machine.frame(time);
    this.#display.show((changes & engine.changedPixels) !== 0);
    if (changes & engine.changedStatus) this.#cabinet.show(readStatus(engine, machine.status()));
    this.#speaker.play();

    this.#frameRequest = 0;
    if (machine.animating()) this.#requestFrame();
    // Last, because the page's listeners may do anything to the element.
    for (let next = machine.takeMilestone(); next; next = machine.takeMilestone()) {
      this.#onMilestone(nameOf(engine.Milestone, next));
    }
  };
}
