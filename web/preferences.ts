import type { Machine } from "./engine.ts";

/** The player's settings. The engine keeps them, and knows their ranges and defaults. */
export class Preferences {
  readonly #machine: Machine;
  readonly #listeners: (() => void)[] = [];

  constructor(machine: Machine) {
    this.#machine = machine;
  }

  get(name: string): string {
    return this.#machine.setting(name);
  }

  isOn(name: string): boolean {
    return this.get(name) === "1";
  }

  /** An empty value restores the default. */
  set(name: string, value: string | boolean): void {
    this.#machine.setSetting(name, typeof value === "boolean" ? String(Number(value)) : value);
    this.#notify();
  }

  /** Takes in what another tab has changed. */
  refresh(): void {
    this.#machine.refresh();
    this.#notify();
  }

  /** Calls `listener` now, and after every change. */
  watch(listener: () => void): void {
    this.#listeners.push(listener);
    listener();
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}
