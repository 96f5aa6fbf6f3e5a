import { find, marked } from "../dom.ts";
import { download } from "../files.ts";
import type { MenuParts } from "../menus/menus.ts";

/** The form with a draft's name, figures and text. Returns a function that fills it afresh. */
export function connectDetails({ machine, cabinet, redraw, signal }: MenuParts): () => void {
  const fields = marked<HTMLInputElement>(cabinet.root, "field");
  const alert = find(cabinet.root, ".field-fault");

  /** The draft as it was when a value was refused. While it stays so, what was typed stays too. */
  let refusedFor = "";

  const fill = (typedIn?: HTMLElement, fault = ""): void => {
    refusedFor = fault && machine.ownCave();
    alert.textContent = fault && `Not changed: ${fault}.`;
    for (const [input, name] of fields) {
      input.ariaInvalid = String(input === typedIn && fault !== "");
      if (input !== typedIn) input.value = machine.draftField(name);
    }
  };
  for (const [input, name] of fields) {
    const take = (): void => {
      fill(input, machine.setDraftField(name, input.value));
      redraw();
    };
    input.addEventListener("input", take, { signal });
  }

  const save = (): void => download(`${machine.draftField("name")}.cave`, machine.ownCave());
  find(cabinet.root, "[data-save-cave]").addEventListener("click", save, { signal });
  return () => {
    if (refusedFor !== machine.ownCave()) fill();
  };
}
