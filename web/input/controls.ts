import type { Cabinet } from "../cabinet.ts";
import type { Command, Direction } from "../engine.ts";
import type { Keymap } from "./keymap.ts";

/** What acts for as long as it is held down. */
export type Holdable = Direction | "rewind";

/** What input devices can do to a game. Times are those of the events, in milliseconds. */
export interface Controls {
  readonly onScreen: boolean;
  press(held: Holdable, time: number): void;
  release(held: Holdable, time: number): void;
  command(command: Command, time: number): void;
  panMap(x: number, y: number): void;
  /** Moves the editor's cursor to a point of the playfield. */
  pointAt(x: number, y: number): void;
  openLevel(id: string): void;
  /** Puts the player's surroundings into words. */
  look(): void;
  /** A light vibration, where there is any and it is wanted. */
  buzz(ms: number): void;
  /** There may be input that only a frame can find, or that allows sound. */
  wake(): void;
}

/** What every device is connected with. It stays connected until `signal` aborts. */
export interface Wiring {
  host: HTMLElement;
  cabinet: Cabinet;
  controls: Controls;
  keymap: Keymap;
  signal: AbortSignal;
}
