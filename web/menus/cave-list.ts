import { type BoundView, duration, type Values } from "../bound-view.ts";
import { find, marked } from "../dom.ts";
import type { Machine } from "../engine.ts";
import { addCard } from "./cards.ts";

function record(timeMs: number, score: number): string {
  return timeMs < 0 ? "" : `${duration(timeMs)} · ${score}`;
}

/** `stars` has a digit for each: 0 if it is not won, 1 if with help, 2 if unaided. */
export function starValues(stars: string, parMs: number): Values {
  const [clearedStar, diamondStar, timeStar] = stars;
  const starCount = `${stars.replaceAll("0", "").length} of 3 stars`;
  return {
    stars,
    hasSilver: stars.includes("1"),
    clearedStar,
    diamondStar,
    timeStar,
    starCount,
    par: duration(parMs).slice(0, -2),
  };
}

/** A card for each cave, with its map and the player's records. */
export class CaveList {
  readonly #machine: Machine;
  readonly #panel: HTMLElement;
  #cards: BoundView[] = [];
  #ids = "";

  constructor(machine: Machine, root: HTMLElement) {
    this.#machine = machine;
    this.#panel = find(root, '[data-on="caves"]');
  }

  refresh(): void {
    const caves = this.#machine.caveList();
    const ids = caves.map((cave) => cave.id).join();
    if (ids !== this.#ids) {
      this.#ids = ids;
      for (const [list] of marked(this.#panel, "set")) list.replaceChildren();
      this.#cards = caves.map(({ id, set }) => {
        const list = find(this.#panel, `[data-set="${set}"]`);
        return addCard(list, find(this.#panel, "template"), String(id), this.#machine);
      });
    }
    for (const [index, cave] of caves.entries()) {
      this.#cards[index]?.show({
        ...cave,
        ...starValues(String(cave.stars), cave.parMs),
        best: record(cave.bestTimeMs, cave.bestScore),
        assistedBest: record(cave.assistedTimeMs, cave.assistedScore),
      });
    }
  }
}
