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
  #cards: BoundView[] = [];
  #ids = "";

  constructor(machine: Machine, shadow: ShadowRoot) {
    this.#machine = machine;
    this.#list = find(shadow, ".cards");
    this.#template = find(shadow, "template.card");
  }

  refresh(): void {
    const caves = this.#machine.caveList();
    const ids = caves.map((cave) => String(cave.id));
    if (ids.join() !== this.#ids) {
      this.#ids = ids.join();
      this.#list.replaceChildren();
      this.#cards = ids.map((id) => this.#addCard(id));
    }
    for (const [index, cave] of caves.entries()) {
      const best = record(cave.bestTimeMs, cave.bestScore);
      const assistedBest = record(cave.assistedTimeMs, cave.assistedScore);
      this.#cards[index]?.show({
        ...cave,
        best,
        assistedBest,
        cleared: Boolean(best || assistedBest),
      });
    }
  }

  #addCard(id: string): BoundView {
    const card = document.importNode(this.#template.content, true);
    find(card, "button").dataset.level = id;
    find(card, "[data-watch]").dataset.watch = id;
    putPicture(find(card, "canvas"), this.#machine.thumbnail(id));
    const view = new BoundView(card);
    this.#list.append(card);
    return view;
  }
}
