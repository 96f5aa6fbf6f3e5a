import { BoundView } from "../bound-view.ts";
import { find, marked, putPicture } from "../dom.ts";
import type { Machine } from "../engine.ts";

/** Adds a card with the picture of the cave `id`, whose buttons are all marked with that id. */
export function addCard(
  list: HTMLElement,
  template: HTMLTemplateElement,
  id: string,
  machine: Machine,
): BoundView {
  const card = document.importNode(template.content, true);
  for (const name of ["level", "watch", "draft", "delete"]) {
    for (const [button] of marked(card, name)) button.dataset[name] = id;
  }
  putPicture(find(card, "canvas"), machine.thumbnail(id));
  const view = new BoundView(card);
  list.append(card);
  return view;
}
