import { Attention } from "./attention.ts";
import type { Cabinet } from "./cabinet.ts";
import { Display } from "./display.ts";
import {
  type Command,
  type Engine,
  type Machine,
  type Milestone,
  nameOf,
  readStatus,
} from "./engine.ts";
import { Frames } from "./frames.ts";
import { connectInput } from "./input/connect.ts";
import type { Controls, Holdable } from "./input/controls.ts";
import type { Gamepads } from "./input/gamepads.ts";
import { Keymap } from "./input/keymap.ts";
import { Menus } from "./menus/menus.ts";
import { Narrator } from "./narrator.ts";
import { attempt } from "./optional.ts";
import { Preferences } from "./preferences.ts";
import { Speaker } from "./speaker.ts";
import { type State, stateWithoutGame } from "./state.ts";
import { browserStore } from "./store.ts";
import { Thinker } from "./thinker.ts";

const BUZZ_MS: Record<Milestone, number> = { start: 0, win: 30, death: 70 };

/** The date on the player's own calendar, in days since 1970. */
function today(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
}

/** One running game: it carries input to the engine, and each frame carries the results out. */
export class Session implements Controls {
  readonly #engine: Engine;
  readonly #machine: Machine;
  readonly #cabinet: Cabinet;
  readonly #preferences: Preferences;
  readonly #display: Display;
  readonly #speaker: Speaker;
  readonly #narrator: Narrator;
  readonly #menus: Menus;
  readonly #thinker: Thinker;
  readonly #attention: Attention;
  readonly #gamepads: Gamepads;
  readonly #onMilestone: (milestone: Milestone) => void;
  readonly #lifetime = new AbortController();
  readonly #frames = new Frames((time) => this.#frame(time), this.#lifetime.signal);
  /** A cave that nobody has turned to is a still picture. */
  #touched = false;
  #spritesDrawn = false;

  constructor(
    engine: Engine,
    host: HTMLElement,
    cabinet: Cabinet,
    onMilestone: (milestone: Milestone) => void,
  ) {
    const { signal } = this.#lifetime;
    const machine = new engine.Machine(browserStore);
    machine.setChance(Math.floor(Math.random() * 2 ** 32));
    // It measures the screen, which costs a layout once anything below has changed the markup.
    this.#display = new Display(engine, machine, cabinet.screen, () => this.drawNow(), signal);
    const preferences = new Preferences(machine);
    const keymap = new Keymap(preferences, cabinet.root);
    this.#engine = engine;
    this.#machine = machine;
    this.#cabinet = cabinet;
    this.#preferences = preferences;
    this.#onMilestone = onMilestone;
    this.#attention = new Attention(host, cabinet, () => this.#attend(), signal);
    this.#speaker = new Speaker(engine, machine, preferences, cabinet.root, signal);
    this.#narrator = new Narrator(cabinet, signal);
    const [narrator, redraw] = [this.#narrator, this.#frames.request];
    this.#menus = new Menus({
      engine,
      machine,
      host,
      cabinet,
      narrator,
      preferences,
      keymap,
      redraw,
      signal,
    });
    this.#thinker = new Thinker(machine, redraw, signal);
    this.#gamepads = connectInput({ host, cabinet, controls: this, keymap, signal });
    this.#speaker.setWanted(this.#attention.focused);
    preferences.watch(redraw);
    host.addEventListener("focusin", () => preferences.refresh(), { signal });
    const followOtherTab = (): void => {
      preferences.refresh();
      machine.followOtherTab();
    };
    // A page that the browser had frozen has missed its storage events.
    for (const type of ["storage", "pageshow", "resume"]) {
      cabinet.view.addEventListener(type, followOtherTab, { capture: true, signal });
    }
  }

  close(): void {
    this.command("suspend");
    this.#lifetime.abort();
    this.#machine.delete();
  }

  state(): State {
    const status = readStatus(this.#engine, this.#machine.status());
    if (["generating", "opening"].includes(status.screen)) return stateWithoutGame(status.screen);
    if (status.outdoors || status.editing)
      return { ...stateWithoutGame(status.screen), ...this.#machine.player() };
    return {
      screen: status.screen,
      cave: status.screen === "title" ? null : status.caveId,
      ...this.#machine.player(),
      collected: status.collected,
      need: status.need,
      score: status.score,
      lives: status.arcade ? status.lives : null,
      timeLeftMs: this.#machine.timeLeftMs(),
      hash: status.screen === "title" ? null : this.#machine.boardHash(),
    };
  }

  /** Opens the cave that the page asks for, or the title for "". False if there is no such cave. */
  arrive(id: string, reloaded: boolean): boolean {
    return this.#forArrival().arrive(id, reloaded);
  }

  /** Opens the page's own cave. Returns what is wrong with it, or "". */
  arriveWith(cave: string, reloaded: boolean): string {
    return this.#forArrival().arriveWith(cave, reloaded);
  }

  /** Opens a mode. Returns what is wrong with it or with the seed, or "". */
  arriveIn(mode: string, seed: string, reloaded: boolean): string {
    return this.#forArrival().arriveIn(mode, seed, reloaded);
  }

  /** Opens what a link carries. Returns what is wrong with it, or "". */
  arriveByLink(text: string, reloaded: boolean): string {
    return this.#forArrival().arriveByLink(text, reloaded);
  }

  /** The element has been moved within its page. */
  moved(): void {
    this.#attention.lookAgain();
    if (this.#touched && !this.#attention.focused) this.command("suspend");
  }

  setMuted(muted: boolean): void {
    this.#speaker.setMuted(muted);
  }

  press(held: Holdable, time: number): void {
    this.#touched = true;
    this.#narrator.dropDescription();
    if (held === "rewind") this.command("holdRewind", time);
    else this.#machine.press(this.#engine.Direction[held], time);
    this.#frames.request();
  }

  release(held: Holdable, time: number): void {
    if (held === "rewind") this.command("releaseRewind", time);
    else this.#machine.release(this.#engine.Direction[held], time);
  }

  command(command: Command, time = performance.now()): void {
    if (command === "suspend" && !this.#touched) return;
    this.#touched = true;
    // In play, Escape must pause whatever else it does.
    if (command === "back" && this.#narrator.dismiss() && !this.#machine.animating()) return;
    if (command === "restart") this.#narrator.dropDescription();
    this.#machine.setToday(today());
    this.#machine.command(this.#engine.Command[command], time);
    this.#frames.request();
  }

  panMap(x: number, y: number): void {
    this.#machine.panMap(x, y);
    this.#frames.request();
  }

  pointAt(x: number, y: number): void {
    this.#machine.pointAt(x, y);
    this.#frames.request();
  }

  openLevel(id: string): void {
    this.#machine.openLevel(id, performance.now());
    this.#frames.request();
  }

  notify(text: string): void {
    this.#narrator.notify(text);
  }

  look(): void {
    this.#narrator.describe(this.#machine.surroundings());
  }

  buzz(ms: number): void {
    // Browsers log an error for a vibration that comes before the first gesture.
    const wanted =
      this.#cabinet.root.dataset.device === "touch" && this.#preferences.isOn("vibration");
    if (ms > 0 && wanted && navigator.userActivation?.hasBeenActive)
      attempt(() => navigator.vibrate(ms), false);
  }

  wake(): void {
    if (navigator.userActivation?.isActive) this.#speaker.wake();
    this.#frames.request();
  }

  drawNow(): void {
    this.#frame(performance.now());
  }

  get onScreen(): boolean {
    return this.#attention.onScreen;
  }

  #forArrival(): Machine {
    this.#touched = false;
    this.#machine.setToday(today());
    this.#frames.request();
    return this.#machine;
  }

  #attend(): void {
    const { focused, onScreen } = this.#attention;
    this.#cabinet.root.classList.toggle("off-screen", !onScreen);
    this.#speaker.setWanted(focused);
    if (onScreen) this.#frames.request();
    else this.command("suspend");
  }

  #frame(time: number): void {
    const [engine, machine] = [this.#engine, this.#machine];
    const { focused, onScreen } = this.#attention;
    this.#touched ||= focused && onScreen;
    const polling = this.#gamepads.poll();
    if (!onScreen) this.command("suspend", time);
    const changes = machine.frame(time);
    this.#display.show(changes);
    if (changes & engine.changedStatus) this.#showStatus();
    this.#speaker.play();
    this.#narrator.tick(time);

    this.#frames.cancel(); // one that was asked for before or during this frame
    // The editor waits a moment before it checks its cave, whether or not anyone has turned to it.
    const awake = this.#touched || this.#cabinet.showing === "editor";
    const restMs = polling ? 0 : machine.restMs();
    if (polling || (awake && restMs >= 0)) this.#frames.requestWithin(restMs);
    // Last, because the page's listeners may do anything to the element.
    if (changes & engine.changedNews) this.#passOnNews();
  }

  #showStatus(): void {
    const status = readStatus(this.#engine, this.#machine.status());
    // Play shows none of the markup's sprites, so a page that opens on a cave need not wait for them.
    if (!this.#spritesDrawn && status.screen !== "playing") {
      this.#cabinet.drawSprites(this.#engine);
      this.#spritesDrawn = true;
    }
    this.#cabinet.show(status, this.#menus.valuesFor(status));
    this.#narrator.follow(status);
    if (status.desk.canUndo) this.#narrator.reportWhatWaited();
    this.#thinker.nudge();
  }

  #passOnNews(): void {
    const [engine, machine] = [this.#engine, this.#machine];
    const trouble = machine.takeTrouble();
    if (trouble) this.#narrator.report(nameOf(engine.Trouble, trouble));
    const fault = machine.takeLateFault();
    if (fault) this.#narrator.reportOpening("That run", fault);
    for (let next = machine.takeMilestone(); next; next = machine.takeMilestone()) {
      const milestone = nameOf(engine.Milestone, next);
      this.buzz(BUZZ_MS[milestone]);
      if (milestone === "win") this.#narrator.reportWhatWaited();
      this.#onMilestone(milestone);
    }
  }
}
