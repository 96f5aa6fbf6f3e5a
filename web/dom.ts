import type { Picture } from "./engine.ts";

/** The element of the cabinet's markup that matches `selector`, which must be there. */
export function find<T extends HTMLElement>(root: ParentNode, selector: string): T {
  const element = root.querySelector<T>(selector);
  if (!element) throw new Error(`The cabinet has no ${selector}`);
  return element;
}

/** Every element with the attribute `data-NAME`, each with that attribute's value. */
export function marked<T extends HTMLElement>(root: ParentNode, name: string): [T, string][] {
  return [...root.querySelectorAll<T>(`[data-${name}]`)].map((element) => [
    element,
    element.getAttribute(`data-${name}`) ?? "",
  ]);
}

/** Leaves the DOM alone if it already says so: a write costs a layout. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Shows a small picture from the engine. */
export function putPicture(canvas: HTMLCanvasElement, { pixels, width }: Picture): void {
  const image = new ImageData(new Uint8ClampedArray(pixels.buffer), width);
  canvas.width = image.width;
  canvas.height = image.height;
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

/** When the event happened, on the clock of animation frames. */
export function timeOf(event: Event): number {
  return Math.min(event.timeStamp, performance.now());
}
