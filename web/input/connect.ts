import type { Cabinet } from "../cabinet.ts";
import { find, timeOf } from "../dom.ts";
import type { Command } from "../engine.ts";
import type { Controls } from "./controls.ts";
import { Holds } from "./holds.ts";
import { connectKeyboard } from "./keyboard.ts";
import { connectMapGestures } from "./map-gestures.ts";
import { connectPad } from "./pad.ts";

function connectButtons(cabinet: Cabinet, controls: Controls, signal: AbortSignal): void {
  const onClick = (event: MouseEvent): void => {
    const command = (event.target as Element).closest<HTMLElement>("[data-command]")?.dataset
      .command;
    if (command) controls.command(command as Command, timeOf(event));
    // After a click by pointer, Space and Enter belong to the game again and not to that button.
    if (event.detail > 0) cabinet.focus();
  };
  const onPointerDown = (event: PointerEvent): void => {
    if (event.pointerType === "touch") cabinet.useDevice("touch");
  };
  cabinet.root.addEventListener("click", onClick, { signal });
  cabinet.root.addEventListener("pointerdown", onPointerDown, { signal });
}

/** When the player's attention goes elsewhere, so do the releases of their keys. */
function connectAttention(
  host: HTMLElement,
  controls: Controls,
  holds: Holds,
  signal: AbortSignal,
): void {
  const leave = (event: Event): void => {
    holds.releaseAll(timeOf(event));
    controls.command("suspend", timeOf(event));
  };
  const onVisibilityChange = (event: Event): void => {
    if (document.hidden) leave(event);
  };
  host.addEventListener("focusout", leave, { signal });
  host.addEventListener("contextmenu", (event) => holds.releaseAll(timeOf(event)), { signal });
  document.addEventListener("visibilitychange", onVisibilityChange, { signal });
}

/** Connects every input device to `controls`, until `signal` aborts. */
export function connectInput(
  host: HTMLElement,
  cabinet: Cabinet,
  controls: Controls,
  signal: AbortSignal,
): void {
  const holds = new Holds(controls);
  connectKeyboard(host, cabinet, controls, holds, signal);
  connectPad(find(cabinet.root, ".pad"), holds, signal);
  connectMapGestures(cabinet, controls, signal);
  connectButtons(cabinet, controls, signal);
  connectAttention(host, controls, holds, signal);
}
