// The ways out of this page: the game in its own tab, code that embeds it, a result or a link to send.
import { marked } from "../dom.ts";
import { readStatus } from "../engine.ts";
import { packLink } from "../link.ts";
import { attempt, attemptLater } from "../optional.ts";
import type { MenuParts } from "./menus.ts";

/** Known only while the script first runs, and not at all if it is inlined or bundled. */
const SCRIPT_ADDRESS = (document.currentScript as HTMLScriptElement | null)?.src ?? "";

function embedCode({ engine, machine, host }: MenuParts): string {
  const served = /^https?:.*\/rockfall\.js(\?|$)/.test(SCRIPT_ADDRESS);
  const script = `<script src="${served ? SCRIPT_ADDRESS : "rockfall.js"}"></script>\n`;
  const status = readStatus(engine, machine.status());
  const { arcade, caveId, origin, outdoors, whereabouts } = status;
  const element = (attributes: string, inside = ""): string =>
    `${script}<rockfall-game${attributes}>${inside}</rockfall-game>`;
  if (whereabouts.expedition || origin === "expedition") {
    const seed = Number.parseInt(host.getAttribute("seed") ?? "", 10);
    return element(` mode="expedition"${seed >= 0 ? ` seed="${seed}"` : ""}`);
  }
  if (outdoors) return element(` mode="forest" seed="${whereabouts.seed}"`);
  if (origin === "daily") return element(' mode="daily"');
  if (origin === "builtIn" && !status.editing) return element(arcade ? "" : ` cave="${caveId}"`);
  // In a name or a hint, these two would end the cave's script element or hide its end.
  const cave = machine.ownCave().replace(/<(?=\/|!--)/g, "< ");
  return element("", `<script type="text/plain">\n${cave}</script>`);
}

/** The game reads a link from the address of whatever page it is in, so that page opens one. */
function pageForLinks({ host, cabinet }: MenuParts): string {
  const { href, protocol } = cabinet.view.location;
  const hasAddress = /^(https?|file):/.test(protocol);
  const page = host.getAttribute("link-page") ?? (hasAddress ? href : "index.html");
  const base = hasAddress ? href : SCRIPT_ADDRESS;
  const withoutOurs = (): string => {
    const address = Object.assign(new URL(page, base), { hash: "" });
    // The link says what is to be played.
    for (const name of ["cave", "mode", "seed"]) {
      const value = host.getAttribute(name);
      if (value !== null && address.searchParams.get(name) === value)
        address.searchParams.delete(name);
    }
    return address.href;
  };
  return attempt(withoutOurs, page);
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
  const copyLink = async () => {
    const { editing, desk } = parts.machine.status();
    const warning =
      editing && !desk.winnable ? ", who will be told that the cave is not proved" : "";
    copy(pageForLinks(parts) + (await packLink(parts.machine.linkText())), `to a friend${warning}`);
  };
  const copiers = { embed: copyEmbedCode, "copy-result": copyResult, link: copyLink };
  for (const [name, copier] of Object.entries(copiers)) {
    for (const [button] of marked(root, name)) button.addEventListener("click", copier, { signal });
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
