import type { Cabinet } from "../cabinet.ts";
import { timeOf } from "../dom.ts";
import type { Controls } from "./controls.ts";
import type { Holds } from "./holds.ts";
import { commandFor, directionFor } from "./keys.ts";

function sourceOf(event: KeyboardEvent): string {
  return `key ${event.code || event.key}`;
}

export function connectKeyboard(
  host: HTMLElement,
  cabinet: Cabinet,
  controls: Controls,
  holds: Holds,
  signal: AbortSignal,
): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const time = timeOf(event);
    if (event.ctrlKey || event.metaKey || event.altKey) {
      // The shortcut is the browser's, and may swallow the release of whatever is held.
      holds.releaseAll(time);
      return;
    }
    cabinet.useDevice("keyboard");

    const direction = directionFor(event);
    const anyKey = cabinet.showing === "title" && event.key.length === 1;
    const command = anyKey ? "confirm" : commandFor(event);
    const pressesButton =
      event.composedPath()[0] instanceof HTMLButtonElement && commandFor(event) === "confirm";
    if (pressesButton || (!direction && !command)) return;

    event.preventDefault();
    if (event.repeat) return; // the engine repeats, at its own pace
    if (direction) {
      holds.set(sourceOf(event), undefined, time); // in case its last release never came
      holds.set(sourceOf(event), direction, time);
    } else if (command) {
      controls.command(command, time);
    }
  };

  host.addEventListener("keydown", onKeyDown, { signal });
  host.addEventListener("keyup", (event) => holds.set(sourceOf(event), undefined, timeOf(event)), {
    signal,
  });
}
