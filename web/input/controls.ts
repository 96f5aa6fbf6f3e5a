import type { Command, Direction } from "../engine.ts";

/** What input devices can do to a game. Times are those of the events, in milliseconds. */
export interface Controls {
  press(direction: Direction, time: number): void;
  release(direction: Direction, time: number): void;
  command(command: Command, time: number): void;
  panMap(x: number, y: number): void;
}
