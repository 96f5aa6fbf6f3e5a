import { timeOf } from "../dom.ts";
import type { Wiring } from "../input/controls.ts";
import { mayScroll } from "../input/touch.ts";

const RIGHT_BUTTON = 2;

/** A mouse, pen or finger draws, and the right button erases. Panning and zooming are the map's. */
export function connectEditorPointer({ cabinet, controls, signal }: Wiring): void {
  const { screen } = cabinet;
  const point = (event: PointerEvent): void => {
    if (cabinet.showing !== "editor" || !event.isPrimary) return;
    const { left, top } = screen.getBoundingClientRect();
    controls.pointAt(event.clientX - left, event.clientY - top);
  };
  const land = (event: PointerEvent): void => {
    if (cabinet.showing !== "editor" || mayScroll(event, cabinet)) return;
    // A second finger shows that the first was not meant to draw.
    if (!event.isPrimary) controls.command("cancelStroke", timeOf(event));
    if (!event.isPrimary || (event.button !== 0 && event.button !== RIGHT_BUTTON)) return;
    if (event.isTrusted) screen.setPointerCapture(event.pointerId);
    point(event);
    controls.command(event.button === RIGHT_BUTTON ? "eraserDown" : "penDown", timeOf(event));
  };
  const lift = (event: PointerEvent): void => {
    if (cabinet.showing !== "editor") return;
    controls.command(event.type === "pointerup" ? "penUp" : "cancelStroke", timeOf(event));
  };
  const preventMenu = (event: Event): void => {
    if (cabinet.showing === "editor") event.preventDefault();
  };

  screen.addEventListener("pointerdown", land, { signal });
  screen.addEventListener("pointermove", point, { signal });
  screen.addEventListener("pointerup", lift, { signal });
  screen.addEventListener("pointercancel", lift, { signal });
  screen.addEventListener("contextmenu", preventMenu, { signal });
}
