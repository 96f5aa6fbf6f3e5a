import { duration, type Values } from "../bound-view.ts";
import { find, timeOf } from "../dom.ts";
import type { Status } from "../engine.ts";
import { connectFileButton, download } from "../files.ts";
import type { MenuParts } from "./menus.ts";

/** The seek bar, and the buttons that open and save runs. */
export class Replays {
  readonly #bar: HTMLInputElement;

  constructor({ engine, machine, cabinet, narrator, redraw, signal }: MenuParts) {
    const { root } = cabinet;
    this.#bar = find(root, ".seek input");
    const seek = (event: Event): void => {
      machine.seekReplay(this.#bar.valueAsNumber, timeOf(event));
      redraw();
    };
    this.#bar.addEventListener("input", seek, { signal });

    const watchBest = (event: Event): void => {
      const id = (event.target as HTMLElement).dataset.watch;
      if (id) machine.watchBest(id, timeOf(event));
      redraw();
    };
    find(root, '[data-on="caves"]').addEventListener("click", watchBest, { signal });

    const save = (): void => download(`${machine.status().caveId}.run`, machine.watchedRun());
    find(root, "[data-save-run]").addEventListener("click", save, { signal });

    const open = (text: string): string => machine.openRun(text, performance.now());
    const report = (name: string, fault: string): void => {
      narrator.reportOpening(name, fault);
      redraw();
    };
    const button = find(root, "[data-open-run]");
    connectFileButton(button, { limit: engine.maxRunBytes, open, report }, signal);
  }

  /** Moves the bar, and gives the values for the rest. */
  follow({ screen, playback }: Status): Values {
    if (screen !== "replay") return { watching: false };
    const position = `${duration(playback.atMs)} / ${duration(playback.lengthMs)}`;
    this.#bar.max = String(playback.lengthMs);
    this.#bar.valueAsNumber = playback.atMs;
    this.#bar.ariaValueText = position;
    return {
      watching: true,
      replayPosition: position,
      replaySpeed: `${playback.speedPercent / 100}×`,
      replayToggle: playback.paused ? "Play" : "Pause",
    };
  }
}
