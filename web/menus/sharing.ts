// The ways out of this page: the game in its own tab, code that embeds it, a result to send.
import { find, marked } from "../dom.ts";
import { readStatus } from "../engine.ts";
import { attempt, attemptLater } from "../optional.ts";
import type { MenuParts } from "./menus.ts";

/** Known only while the script first runs, and not at all if it is inlined or bundled. */
const SCRIPT_ADDRESS = (document.currentScript as HTMLScriptElement | null)?.src ?? "";

function embedCode({ engine, machine, host }: MenuParts): string {
  const served = /^https?:.*\/rockfall\.js(\?|$)/.test(SCRIPT_ADDRESS);
  const script = `<script src="${served ? SCRIPT_ADDRESS : "rockfall.js"}"></script>\n`;
  const { arcade, caveId, origin, outdoors, whereabouts } = readStatus(engine, machine.status());
  const element = (attributes: string, inside = ""): string =>
    `${script}<rockfall-game${attributes}>${inside}</rockfall-game>`;
  if (whereabouts.expedition || origin === "expedition") {
    const seed = Number.parseInt(host.getAttribute("seed") ?? "", 10);
    return element(` mode="expedition"${seed >= 0 ? ` seed="${seed}"` : ""}`);
  }
  if (outdoors) return element(` mode="forest" seed="${whereabouts.seed}"`);
  if (origin === "daily") return element(' mode="daily"');
  if (origin === "builtIn") return element(arcade ? "" : ` cave="${caveId}"`);
  // In a name or a hint, these two would end the cave's script element or hide its end.
  const cave = machine.ownCave().replace(/<(?=\/|!--)/g, "< ");
  return element("", `<script type="text/plain">\n${cave}</script>`);
}

export function connectSharing(parts: MenuParts): void {
  const { cabinet, narrator, signal } = parts;
  const { view, root } = cabinet;

  const copy = async (text: string, where: string): Promise<void> => {
    const copied = await attemptLater(() =>
      view.navigator.clipboard.writeText(text).then(() => true),
    );
    if (!signal.aborted)
      narrator.notify(copied ? `Copied. Paste it ${where}:` : `Copy this ${where}:`, text);
  };
  const copyEmbedCode = () => copy(embedCode(parts), "into your page");
  const copyResult = () => copy(String(parts.machine.summary().dailyResult), "to a friend");
  find(root, "[data-embed]").addEventListener("click", copyEmbedCode, { signal });
  for (const [button] of marked(root, "copy-result")) {
    button.addEventListener("click", copyResult, { signal });
  }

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
