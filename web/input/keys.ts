// What each key means.
import type { Command, Direction } from "../engine.ts";

/** By position, so that the cluster has the same shape on every layout. */
const DIRECTION_AT: Record<string, Direction> = {
  KeyW: "up",
  KeyA: "left",
  KeyS: "down",
  KeyD: "right",
};

const DIRECTION_OF: Record<string, Direction> = {
  ArrowUp: "up",
  ArrowLeft: "left",
  ArrowDown: "down",
  ArrowRight: "right",
};

const COMMAND_OF: Record<string, Command> = {
  m: "map",
  p: "pause",
  r: "restart",
  Enter: "confirm",
  " ": "confirm",
  Escape: "back",
  "+": "zoomIn",
  "=": "zoomIn",
  "-": "zoomOut",
};

export function directionFor(event: KeyboardEvent): Direction | undefined {
  return DIRECTION_AT[event.code] ?? DIRECTION_OF[event.key];
}

/** By letter; on a layout with no Latin letters, by where the letter is on a US keyboard. */
export function commandFor({ key, code }: KeyboardEvent): Command | undefined {
  if (key.length > 1) return COMMAND_OF[key];
  const foreign = /[\p{L}\p{M}]/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return COMMAND_OF[(foreign ? code.replace("Key", "") : key).toLowerCase()];
}
