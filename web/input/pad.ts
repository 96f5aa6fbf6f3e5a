import { timeOf } from "../dom.ts";
import type { Direction } from "../engine.ts";
import type { Holds } from "./holds.ts";

/** The share of the pad's width, from its middle, in which a thumb points nowhere. */
const DEAD_ZONE = 0.08;
/** How much further a thumb must lean to turn than to keep going, so a diagonal does not flicker. */
const RELUCTANCE = 1.25;

/** Where a push of `x`, `y` points, for a thumb that was pointing `before`. */
export function leaning(x: number, y: number, before?: Direction): Direction {
  const wasSideways = before === "left" || before === "right";
  const bias = before === undefined ? 1 : wasSideways ? RELUCTANCE : 1 / RELUCTANCE;
  if (Math.abs(x) * bias > Math.abs(y)) return x > 0 ? "right" : "left";
  return y > 0 ? "down" : "up";
}

/** The pad is one surface: a thumb slides from one direction to the next without lifting. */
export function connectPad(pad: HTMLElement, holds: Holds, signal: AbortSignal): void {
  const thumbs = new Map<number, Direction | undefined>();

  const point = (event: PointerEvent, direction: Direction | undefined): void => {
    thumbs.set(event.pointerId, direction);
    holds.set(`pad ${event.pointerId}`, direction, timeOf(event));
    pad.dataset.pressed = [...thumbs.values()].join(" ");
  };
  const follow = (event: PointerEvent): void => {
    if (!thumbs.has(event.pointerId)) return;
    const box = pad.getBoundingClientRect();
    const x = (event.clientX - box.left) / box.width - 0.5;
    const y = (event.clientY - box.top) / box.height - 0.5;
    const before = thumbs.get(event.pointerId);
    // Crossing the middle keeps the direction, so that a reversal is a turn and not a stop.
    point(event, Math.hypot(x, y) < DEAD_ZONE ? before : leaning(x, y, before));
  };
  const land = (event: PointerEvent): void => {
    if (event.isTrusted) pad.setPointerCapture(event.pointerId);
    thumbs.set(event.pointerId, undefined);
    follow(event);
  };
  const lift = (event: PointerEvent): void => {
    point(event, undefined);
    thumbs.delete(event.pointerId);
  };

  pad.addEventListener("pointerdown", land, { signal });
  pad.addEventListener("pointermove", follow, { signal });
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    pad.addEventListener(type, lift, { signal });
  }
}
