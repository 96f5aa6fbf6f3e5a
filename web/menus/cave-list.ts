import { BoundView, duration } from "../bound-view.ts";
import { find, putPicture } from "../dom.ts";
import type { Machine } from "../engine.ts";

function record(timeMs: number, score: number): string {
  return timeMs < 0 ? "" : `${duration(timeMs)} · ${score}`;
}

/** A card for each cave, with its map and the player's records. */
export class CaveList {
  readonly #machine: Machine;
  readonly #list: HTMLElement;
  readonly #template: HTMLTemplateElement;
  readonly #cards: BoundView[] = [];

  constructor(machine: Machine, shadow: ShadowRoot) {
    this.#machine = machine;
    this.#list = find(shadow, ".cards");
    this.#template = find(shadow, "template.card");
    this.#list.replaceChildren();
  }

  refresh(): void {
    for (const [index, cave] of this.#machine.caveList().entries()) {
      const best = record(cave.bestTimeMs, cave.bestScore);
      const assistedBest = record(cave.assistedTimeMs, cave.assistedScore);
      this.#cards[index] ??= this.#addCard(index, String(cave.id));
      this.#cards[index].show({
        ...cave,
        best,
        assistedBest,
        cleared: Boolean(best || assistedBest),
      });
    }
  }

  #addCard(index: number, id: string): BoundView {
    const card = document.importNode(this.#template.content, true);
    find(card, "button").dataset.level = id;
    find(card, "[data-watch]").dataset.watch = id;
    putPicture(find(card, "canvas"), this.#machine.thumbnail(index));
    const view = new BoundView(card);
    this.#list.append(card);
    return view;
  }
}
