import { timeOf } from "../dom.ts";
import type { Wiring } from "./controls.ts";

/** How much two fingers must spread or close for one level of zoom. */
const PINCH = 1.5;

/** Dragging pans the survey map, and pinching zooms it. */
export function connectMapGestures({ cabinet, controls, signal }: Wiring): void {
  const fingers = new Map<number, PointerEvent>();
  let spreadAtLastZoom = 0;

  const spread = (): number => {
    const [a, b] = fingers.values();
    return a && b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0;
  };
  const land = (event: PointerEvent): void => {
    if (cabinet.showing !== "map") return;
    fingers.set(event.pointerId, event);
    spreadAtLastZoom = spread();
  };
  const move = (event: PointerEvent): void => {
    const last = fingers.get(event.pointerId);
    if (!last) return;
    fingers.set(event.pointerId, event);
    controls.panMap(
      (last.clientX - event.clientX) / fingers.size,
      (last.clientY - event.clientY) / fingers.size,
    );

    const growth = spread() / spreadAtLastZoom;
    if (fingers.size !== 2 || (growth < PINCH && growth > 1 / PINCH)) return;
    controls.command(growth > 1 ? "zoomIn" : "zoomOut", timeOf(event));
    spreadAtLastZoom = spread();
  };

  const { screen } = cabinet;
  screen.addEventListener("pointerdown", land, { signal });
  screen.addEventListener("pointermove", move, { signal });
  for (const type of ["pointerup", "pointercancel", "pointerleave"] as const) {
    screen.addEventListener(type, (event) => fingers.delete(event.pointerId), { signal });
  }
}
