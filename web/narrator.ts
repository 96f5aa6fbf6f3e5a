import type { Cabinet } from "./cabinet.ts";
import { find } from "./dom.ts";
import type { Status, Trouble } from "./engine.ts";

const NOTICE_MS = 12_000;

const TROUBLES: Record<Trouble, string> = {
  blocked:
    "This browser does not let the game save, so progress lasts until you leave. Settings can export your records, and the editor can save a cave as a file.",
  full: "The browser's storage is full, so new progress lasts until you leave. Settings can export your records, and the editor can save a cave as a file.",
  damaged: "Some saved data is damaged. It has been left as it is, and the game saves beside it.",
  newer:
    "Some saved data is from a newer version of Rockfall. It has been left as it is, and the game saves beside it.",
};

function changes(before: Status | undefined, now: Status): string[] {
  const gained = before && now.collected > before.collected && now.screen === before.screen;
  const news = now.banner !== before?.banner || now.bannerHeading !== before.bannerHeading;
  return [
    gained && `${now.collected} of ${now.need} diamonds`,
    news && now.bannerHeading,
    news && now.banner,
    now.lost && !before?.lost && `This cave is lost: ${now.lost}`,
    now.advice.text !== before?.advice.text && now.advice.text,
    now.flow === "stopped" && before?.flow === "rewinding" && "Rewound. Move to play on.",
    now.screen === "forest" &&
      before?.screen !== "forest" &&
      `The forest. ${now.whereabouts.nextCave}`,
    now.screen === "replay" && before?.screen !== "replay" && "Replay",
    now.challenge !== before?.challenge && now.challenge,
    now.lowTime && !before?.lowTime && `${now.secondsLeft} seconds left`,
    now.screen === "map" && before?.screen !== "map" && "Survey map",
  ].filter((line): line is string => Boolean(line));
}

function editorChanges(before: Status | undefined, { desk }: Status): string[] {
  return (["tool", "brush", "cursor", "flaw", "verdict"] as const)
    .filter((name) => desk[name] && desk[name] !== before?.desk[name])
    .map((name) => String(desk[name]));
}

/** Words for the player: the live region that a screen reader speaks, and passing notices. */
export class Narrator {
  readonly #cabinet: Cabinet;
  readonly #spoken: HTMLElement;
  readonly #notice: HTMLElement;
  #last: Status | undefined;
  #noticeEndsAt = 0;
  #noticeIsTrouble = false;
  #noticeIsDescription = false;
  #waitingTrouble: Trouble | undefined;

  constructor(cabinet: Cabinet, signal: AbortSignal) {
    this.#cabinet = cabinet;
    this.#spoken = find(cabinet.root, ".spoken");
    this.#notice = find(cabinet.root, ".notice");
    find(this.#notice, "button").addEventListener("click", () => this.dismiss(), { signal });
    signal.addEventListener("abort", () => this.dismiss());
  }

  /** Speaks what has changed. Call it once the cabinet shows `status`. */
  follow(status: Status): void {
    const inCave = !["title", "generating", "opening"].includes(status.screen);
    const tell = status.editing ? editorChanges : changes;
    const lines = inCave ? tell(this.#last, status) : [];
    if (status.screen !== this.#last?.screen) {
      if (!this.#noticeIsTrouble) this.dismiss();
      const panel = this.#cabinet.panel;
      const words = panel?.querySelectorAll<HTMLElement>(
        ":scope > :is(h2, p):not([hidden], .logo)",
      );
      // biome-ignore lint/performance/useDomNodeTextContent: hidden parts must not be spoken
      lines.push(...[...(words ?? [])].map((element) => element.innerText));
    }
    this.#last = status.screen === "title" ? { ...status, banner: "" } : status;
    if (lines.length > 0) this.#say(lines);
  }

  report(trouble: Trouble): void {
    // Frames often have no storage, which matters to a reader only once there is work to keep.
    if (trouble === "blocked" && this.#cabinet.framed) this.#waitingTrouble = trouble;
    else this.notify(TROUBLES[trouble]);
  }

  /** An empty `fault` takes the last one away. */
  reportOpening(name: string, fault: string): void {
    if (fault) this.notify(`${name} cannot be opened: ${fault}.`);
    else this.dismiss();
  }

  reportWhatWaited(): void {
    if (this.#waitingTrouble) this.notify(TROUBLES[this.#waitingTrouble]);
    this.#waitingTrouble = undefined;
  }

  /** Shown for a while, and spoken. With something `toCopy`, it stays until it is dismissed. */
  notify(text: string, toCopy = ""): void {
    this.dismiss();
    find(this.#notice, "span").textContent = text;
    const box = find<HTMLTextAreaElement>(this.#notice, "textarea");
    box.value = toCopy;
    box.hidden = toCopy === "";
    this.#notice.hidden = false;
    this.#noticeIsTrouble = Object.values(TROUBLES).includes(text);
    this.#noticeEndsAt = toCopy ? Infinity : performance.now() + NOTICE_MS;
    this.#say([text]);
    if (!toCopy) return;
    box.focus({ preventScroll: true });
    box.select();
  }

  /** A notice of what is around the player, which holds only until they move. */
  describe(text: string): void {
    this.notify(text);
    this.#noticeIsDescription = true;
  }

  dropDescription(): void {
    if (this.#noticeIsDescription) this.dismiss();
  }

  /** Notices go by frames and not by a timer, so a game at rest keeps none running. */
  tick(time: number): void {
    if (time > this.#noticeEndsAt) this.dismiss();
  }

  /** Says whether there was a notice to take away. */
  dismiss(): boolean {
    this.#noticeEndsAt = Infinity;
    this.#noticeIsDescription = false;
    if (this.#notice.hidden) return false;
    if (this.#notice.contains(this.#cabinet.focused)) this.#cabinet.focus();
    this.#notice.hidden = true;
    return true;
  }

  /** As new nodes, so that the same words twice are spoken twice. */
  #say(lines: string[]): void {
    const paragraphs = lines.map((line) =>
      Object.assign(document.createElement("p"), { textContent: line }),
    );
    this.#spoken.replaceChildren(...paragraphs);
  }
}
