import { marked, timeOf } from "../dom.ts";
import type { Wiring } from "../input/controls.ts";
import { shortcutOf } from "../input/keymap.ts";

const PEN_KEYS = [" ", "delete", "backspace"];

/** The editor's own keys. The arrows, Enter and Escape go on to the game's, and mean the same. */
export function connectEditorKeys({ cabinet, controls, signal }: Wiring): void {
  const shortcuts = marked(cabinet.root, "shortcut");

  /** Returns whether the key is the editor's. */
  const act = (event: KeyboardEvent): boolean => {
    const [key, time] = [shortcutOf(event), timeOf(event)];
    // Control with Alt is how some layouts type a #.
    if ((event.ctrlKey && !event.altKey) || event.metaKey) {
      if (key !== "z" && key !== "y") return false;
      controls.command(key === "y" || event.shiftKey ? "redo" : "undo", time);
    } else if (PEN_KEYS.includes(key)) {
      if (cabinet.focused !== cabinet.screen) return false;
      controls.command(key === " " ? "penDown" : "eraserDown", time);
    } else if (key.length === 1 && !(event.altKey && /[a-z]/.test(key))) {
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
    if (PEN_KEYS.includes(shortcutOf(event))) controls.command("penUp", timeOf(event));
  };
  cabinet.root.addEventListener("keydown", onKeyDown, { signal });
  cabinet.root.addEventListener("keyup", onKeyUp, { signal });
}
