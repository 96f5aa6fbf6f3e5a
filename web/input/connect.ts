import { timeOf } from "../dom.ts";
import { connectEditorKeys } from "../editor/keys.ts";
import { connectEditorPointer } from "../editor/pointer.ts";
import type { Command } from "../engine.ts";
import type { Wiring } from "./controls.ts";
import { connectDrag } from "./drag.ts";
import { Gamepads } from "./gamepads.ts";
import { Holds } from "./holds.ts";
import { connectKeyboard } from "./keyboard.ts";
import { connectMapGestures } from "./map-gestures.ts";
import { connectPad } from "./pad.ts";
import { connectRewindButtons } from "./rewind-buttons.ts";
import { connectTouch } from "./touch.ts";

function connectButtons({ cabinet, controls, signal }: Wiring): void {
  const onClick = (event: MouseEvent): void => {
    const target = event.target as Element;
    const { command, byTouch, level } =
      target.closest<HTMLElement>("[data-command], [data-level]")?.dataset ?? {};
    const chosen = (cabinet.root.dataset.device === "touch" && byTouch) || command;
    if (chosen) controls.command(chosen as Command, timeOf(event));
    if (level) controls.openLevel(level);
    // After a click by pointer, Space and Enter belong to the game again and not to that button.
    if (event.detail > 0 && !target.closest(".panel")) cabinet.focus();
  };
  cabinet.root.addEventListener("click", onClick, { signal });
}

/** When the player's attention goes elsewhere, so do the releases of their keys. */
function connectAttention({ host, cabinet, controls, signal }: Wiring, holds: Holds): void {
  const leave = (event: Event): void => {
    holds.releaseAll(timeOf(event));
    controls.command("suspend", timeOf(event));
  };
  host.addEventListener("focusout", leave, { signal });
  cabinet.view.addEventListener("blur", leave, { signal });
  cabinet.view.addEventListener("pagehide", leave, { signal });
  cabinet.view.addEventListener("contextmenu", (event) => event.defaultPrevented || leave(event), {
    signal,
  });
  cabinet.view.document.addEventListener(
    "visibilitychange",
    (event) => cabinet.view.document.hidden && leave(event),
    {
      signal,
    },
  );
}

/** Connects every input device. The gamepads are returned, because they must be polled. */
export function connectInput(wiring: Wiring): Gamepads {
  const holds = new Holds(wiring.controls);
  connectKeyboard(wiring, holds);
  connectPad(wiring, holds);
  connectDrag(wiring, holds);
  connectMapGestures(wiring);
  connectEditorKeys(wiring);
  connectEditorPointer(wiring);
  connectButtons(wiring);
  connectRewindButtons(wiring, holds);
  connectTouch(wiring);
  connectAttention(wiring, holds);
  return new Gamepads(wiring, holds);
}
