import { marked, timeOf } from "../dom.ts";
import type { Wiring } from "../input/controls.ts";

/** The editor's own keys. The arrows, Enter and Escape go on to the game's, and mean the same. */
export function connectEditorKeys({ cabinet, controls, signal }: Wiring): void {
  const shortcuts = marked(cabinet.root, "shortcut");

  /** Returns whether the key is the editor's. */
  const act = (event: KeyboardEvent): boolean => {
    const [key, time] = [event.key.toLowerCase(), timeOf(event)];
    // Control with Alt is how some layouts type a #.
    if ((event.ctrlKey && !event.altKey) || event.metaKey) {
      if (key !== "z" && key !== "y") return false;
      controls.command(key === "y" || event.shiftKey ? "redo" : "undo", time);
    } else if (key === " ") {
      if (cabinet.focused !== cabinet.screen) return false;
      controls.command("penDown", time);
    } else if (key === "delete" || key === "backspace") {
      controls.command("eraserDown", time);
    } else if (key.length === 1) {
      if (key !== "t" || !event.repeat)
        shortcuts.find(([, keys]) => keys.includes(key))?.[0].click();
    } else {
      return false;
    }
    return true;
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (cabinet.showing !== "editor" || !controls.onScreen || !act(event)) return;
    cabinet.useDevice("keyboard");
    event.preventDefault();
    event.stopPropagation();
  };
  const onKeyUp = (event: KeyboardEvent): void => {
    if (cabinet.showing !== "editor" || cabinet.focused !== cabinet.screen) return;
    if ([" ", "Delete", "Backspace"].includes(event.key)) controls.command("penUp", timeOf(event));
  };
  cabinet.root.addEventListener("keydown", onKeyDown, { signal });
  cabinet.root.addEventListener("keyup", onKeyUp, { signal });
}
