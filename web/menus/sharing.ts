// The ways out of this page: the game in its own tab, and the code that puts it in another.
import { find, marked } from "../dom.ts";
import { attempt, attemptLater } from "../optional.ts";
import type { MenuParts } from "./menus.ts";

/** Known only while the script first runs, and not at all if it is inlined or bundled. */
const SCRIPT_ADDRESS = (document.currentScript as HTMLScriptElement | null)?.src ?? "";

function embedCode({ machine }: MenuParts): string {
  const served = /^https?:.*\/rockfall\.js(\?|$)/.test(SCRIPT_ADDRESS);
  const script = `<script src="${served ? SCRIPT_ADDRESS : "rockfall.js"}"></script>\n`;
  // In a name or a hint, these two would end the cave's script element or hide its end.
  const cave = machine.ownCave().replace(/<(?=\/|!--)/g, "< ");
  if (cave) {
    return `${script}<rockfall-game><script type="text/plain">\n${cave}</script></rockfall-game>`;
  }
  const { arcade, caveId } = machine.status();
  return `${script}<rockfall-game${arcade ? "" : ` cave="${caveId}"`}></rockfall-game>`;
}

export function connectSharing(parts: MenuParts): void {
  const { cabinet, narrator, signal } = parts;
  const { view, root } = cabinet;

  const copy = async (): Promise<void> => {
    const code = embedCode(parts);
    const copied = await attemptLater(() =>
      view.navigator.clipboard.writeText(code).then(() => true),
    );
    if (signal.aborted) return;
    narrator.notify(
      copied ? "Copied. Paste it into your page:" : "Copy this into your page:",
      code,
    );
  };
  find(root, "[data-embed]").addEventListener("click", copy, { signal });

  const openInTab = (event: Event): void => {
    event.stopPropagation(); // on the title, any other click starts a game
    const { href } = view.location;
    if (attempt(() => view.open(href), null)) return;
    narrator.notify("This page may not open a tab. The game's address is:", href);
  };
  for (const [button] of marked(root, "own-tab")) {
    button.hidden = !cabinet.framed || view.location.protocol === "about:";
    button.addEventListener("click", openInTab, { signal });
  }
}
