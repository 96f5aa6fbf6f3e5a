import { marked, setText } from "./dom.ts";

export type Values = Record<string, unknown>;

type Update = (value: unknown) => void;

const UPDATERS: Record<string, (element: HTMLElement) => Update> = {
  text: (element) => (value) => setText(element, String(value)),
  if: (element) => (value) => element.toggleAttribute("hidden", !value),
  unless: (element) => (value) => element.toggleAttribute("hidden", Boolean(value)),
  grade: (element) => (value) => element.setAttribute("data-shown", String(value)),
  needs: (element) => (value) => element.toggleAttribute("disabled", !value),
};

/**
 * Markup that names the values it depends on. `data-text` shows a value, always as text;
 * `data-if` and `data-unless` appear by one, and `data-needs` is enabled by one.
 * `data-grade` is styled by one, which it carries as `data-shown`.
 */
export class BoundView {
  readonly #updates = new Map<string, Update[]>();
  readonly #shown: Values = {};

  constructor(root: ParentNode) {
    for (const [attribute, updater] of Object.entries(UPDATERS)) {
      for (const [element, name] of marked(root, attribute)) {
        this.#updates.set(name, [...(this.#updates.get(name) ?? []), updater(element)]);
      }
    }
  }

  /** Values that are not given stay as they were. */
  show(values: Values): void {
    for (const [name, value] of Object.entries(values)) {
      if (this.#shown[name] === value) continue;
      this.#shown[name] = value;
      for (const update of this.#updates.get(name) ?? []) update(value);
    }
  }
}

/** `1:07.3` */
export function duration(ms: number): string {
  const tenths = Math.floor(ms / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}
