import { marked } from "../dom.ts";
import type { Status } from "../engine.ts";
import type { MenuParts } from "../menus/menus.ts";

/** The buttons for tools and tiles. Returns a function that shows which are in hand. */
export function connectPalette({ machine, cabinet, redraw, signal }: MenuParts) {
  const buttons = marked(cabinet.root, "choose");
  for (const [button, name] of buttons) {
    const choose = (): void => {
      machine.choose(name);
      redraw();
    };
    button.addEventListener("click", choose, { signal });
  }
  return ({ tool, brush }: Status["desk"]): void => {
    for (const [button, name] of buttons) button.ariaPressed = String([tool, brush].includes(name));
    cabinet.root.dataset.tool = String(tool);
  };
}
