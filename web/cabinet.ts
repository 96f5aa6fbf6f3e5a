import markup from "asset:markup";
import styles from "asset:styles";
import { BoundView, type Values } from "./bound-view.ts";
import { find, marked, putPicture } from "./dom.ts";
import type { Engine, Status } from "./engine.ts";
import { focusFirst } from "./menus/focus.ts";
import { attempt, mediaQuery } from "./optional.ts";
import { inMenu, valuesOf } from "./status-values.ts";

type TrustedTypes = { createPolicy<Rules>(name: string, rules: Rules): Rules };

const markupPolicy = attempt(() => {
  const { trustedTypes } = window as unknown as { trustedTypes: TrustedTypes };
  return trustedTypes.createPolicy("rockfall", { createHTML: (html: string) => html });
}, undefined);

type Device = "keyboard" | "touch" | "gamepad";

/** The cabinet's text and panels. In its markup, `data-on` lists the screens that show an element. */
export class Cabinet {
  readonly root: HTMLElement;
  readonly screen: HTMLElement;
  readonly shadow: ShadowRoot;
  readonly #view: BoundView;
  readonly #perScreen: [HTMLElement, string][];
  readonly #pointer: HTMLElement;

  constructor(shadow: ShadowRoot) {
    // Our own markup, which a page that demands trusted types must be told.
    shadow.innerHTML = markupPolicy?.createHTML(markup) ?? markup;
    // Even white space beside the box would take on the page's styles.
    shadow.replaceChildren(...shadow.children);
    this.shadow = shadow;
    this.adoptStyles();
    this.root = find(shadow, ".cabinet");
    this.screen = find(shadow, ".screen");
    this.#pointer = find(shadow, ".pointer");
    this.#view = new BoundView(this.root);
    this.#perScreen = marked(shadow, "on");
    for (const [element] of marked(shadow, "if")) element.hidden = true;
    this.#showScreen("loading");
    this.useDevice(mediaQuery("(pointer: coarse)")?.matches ? "touch" : "keyboard");
  }

  /** The window that it is in, which need not be the script's. */
  get view(): Window & typeof globalThis {
    return this.shadow.ownerDocument.defaultView ?? window;
  }

  get framed(): boolean {
    return this.view.top !== this.view;
  }

  /** Whether the player has turned to the game. Until then, a finger scrolls the page. */
  get attended(): boolean {
    return this.root.classList.contains("attended");
  }

  /** A constructed sheet, unlike <style>, is allowed under a strict content security policy. */
  adoptStyles(): void {
    if (!this.shadow.ownerDocument.defaultView) return;
    const sheet = new this.view.CSSStyleSheet();
    sheet.replaceSync(styles);
    this.shadow.adoptedStyleSheets = [sheet];
  }

  get showing(): string | undefined {
    return this.root.dataset.screen;
  }

  /** Whether directions move the player. */
  get steerable(): boolean {
    return this.showing === "playing" || this.showing === "forest";
  }

  /** Whether the playfield shows a whole cave, which can be panned and zoomed. */
  get charted(): boolean {
    return this.showing === "map" || this.showing === "editor";
  }

  /** The panel that lies over the playfield, if one does. */
  get panel(): HTMLElement | null {
    return this.root.querySelector(".panel:not([hidden])");
  }

  get focused(): Element | null {
    return this.shadow.activeElement;
  }

  /** Prompts name the controls of the device last used. A pad, once wanted, stays. */
  useDevice(device: Device): void {
    if (this.root.dataset.device !== device) this.root.dataset.device = device;
    if (device === "touch") this.root.classList.toggle("with-pad", true);
  }

  drawSprites(engine: Engine): void {
    for (const [canvas, name] of marked<HTMLCanvasElement>(this.root, "sprite")) {
      putPicture(canvas, engine.sprite(name));
    }
  }

  /** `more` holds further values for the markup, such as those of the panels. */
  show(status: Status, more: Values): void {
    const focused = this.focused;
    this.#view.show({ ...valuesOf(status), ...more });
    const { classList } = this.root;
    classList.toggle("rewinding", status.flow === "rewinding");
    classList.toggle("outdoors", status.outdoors);
    classList.toggle("in-menu", inMenu(status));
    classList.toggle("editing", status.editing);
    classList.toggle("testing", status.origin === "draft");
    classList.toggle("zoomed", status.canZoomOut);
    classList.toggle("arcade", status.arcade);
    classList.toggle("portal-open", status.portalOpen);
    classList.toggle("low-time", status.lowTime);
    classList.toggle("good-news", status.bannerTone === "good");
    classList.toggle("bad-news", status.bannerTone === "bad");
    classList.toggle("player-high", status.playerBand < 0);
    classList.toggle("player-low", status.playerBand > 0);
    if (status.pointer.shown) {
      for (const name of ["x", "y", "degrees"] as const) {
        this.#pointer.style.setProperty(`--${name}`, String(status.pointer[name]));
      }
    }

    const before = this.showing;
    const newScreen = status.screen !== before;
    if (newScreen) this.#showScreen(status.screen);
    // The focus moves only within the cabinet, and is never left on something that has gone.
    if (!focused || !(newScreen || focused.closest("[hidden], :disabled"))) return;
    const leftMenu = focused.closest(".menu") !== null;
    const opener = leftMenu && this.panel?.querySelector<HTMLElement>(`[data-command="${before}"]`);
    if (opener) opener.focus();
    else this.focus();
  }

  /** An empty message takes the fault away. */
  showFault(message: string): void {
    const fault = find(this.root, ".fault");
    fault.textContent = message;
    fault.hidden = message === "";
  }

  /** Focuses the open panel, or else the playfield. On the title, any key is to start a game. */
  focus(): void {
    const panel = this.showing === "title" ? null : this.panel;
    if (!panel || !focusFirst(panel)) this.screen.focus({ preventScroll: true });
  }

  #showScreen(screen: string): void {
    if (this.showing === "title") this.showFault("");
    this.root.dataset.screen = screen;
    for (const [element, screens] of this.#perScreen) {
      element.hidden = !screens.split(" ").includes(screen);
    }
  }
}
