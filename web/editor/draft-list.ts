import { find } from "../dom.ts";
import { addCard } from "../menus/cards.ts";
import type { MenuParts } from "../menus/menus.ts";

const ARMED = "Sure?";

/** "My caves", and the ways to start another. Returns a function that lists them afresh. */
export function connectDraftList({ machine, cabinet, redraw, signal }: MenuParts): () => void {
  const panel = find(cabinet.root, '[data-on="drafts"]');
  const [list, originals] = [find(panel, ".cards"), find<HTMLSelectElement>(panel, "select")];

  const onClick = ({ target, detail }: MouseEvent): void => {
    const button = (target as Element).closest("button");
    if (!button) return;
    const { draft, delete: doomed, copyCave } = button.dataset;
    if (draft) machine.openDraft(draft);
    if (copyCave !== undefined) machine.editCopyOf(originals.value);
    // The second half of a double click is no answer.
    if (doomed && button.textContent === ARMED && detail < 2) machine.deleteDraft(doomed);
    if (doomed) button.textContent = ARMED;
    redraw();
  };
  panel.addEventListener("click", onClick, { signal });

  return () => {
    // The focus must not be on a card as it goes.
    if (list.contains(cabinet.focused)) find(panel, "button").focus();
    list.replaceChildren();
    for (const draft of machine.draftList()) {
      addCard(list, find(panel, "template"), String(draft.id), machine).show(draft);
    }
    if (originals.length > 0) return;
    const caves = machine.caveList().filter((cave) => cave.set >= 0);
    originals.replaceChildren(...caves.map(({ id, name }) => new Option(`${name}`, `${id}`)));
  };
}
