import markup from "asset:markup";
import styles from "asset:styles";
import { find, marked, setText } from "./dom.ts";
import type { Engine, Status } from "./engine.ts";

/**
 * The cabinet's text and panels. The markup in shell.html says what goes where:
 * `data-text` shows a value, `data-if` appears and `data-needs` is enabled when one is true, and
 * `data-on` lists the screens on which an element appears.
 */
export class Cabinet {
  readonly root: HTMLElement;
  readonly screen: HTMLElement;
  readonly #shadow: ShadowRoot;
  readonly #texts: [HTMLElement, string][];
  readonly #conditional: [HTMLElement, string][];
  readonly #dependent: [HTMLElement, string][];
  readonly #perScreen: [HTMLElement, string][];

  constructor(shadow: ShadowRoot) {
    // A constructed sheet, unlike <style>, is allowed under a strict content security policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    shadow.adoptedStyleSheets = [sheet];
    shadow.innerHTML = markup;

    this.#shadow = shadow;
    this.root = find(shadow, ".cabinet");
    this.screen = find(shadow, ".screen");
    this.#texts = marked(shadow, "text");
    this.#conditional = marked(shadow, "if");
    this.#dependent = marked(shadow, "needs");
    this.#perScreen = marked(shadow, "on");
    this.#showScreen("loading");
    if (matchMedia("(pointer: coarse)").matches) this.useDevice("touch");
    else this.useDevice("keyboard");
  }

  get showing(): string | undefined {
    return this.root.dataset.screen;
  }

  /** Prompts name the controls of the device last used. A pad, once wanted, stays. */
  useDevice(device: "keyboard" | "touch"): void {
    if (this.root.dataset.device !== device) this.root.dataset.device = device;
    if (device === "touch") this.root.classList.toggle("with-pad", true);
  }

  drawSprites(engine: Engine): void {
    for (const [canvas, name] of marked<HTMLCanvasElement>(this.root, "sprite")) {
      const bytes = new Uint8ClampedArray(engine.spritePixels(name).buffer);
      canvas.width = engine.tilePx;
      canvas.height = engine.tilePx;
      canvas.getContext("2d")?.putImageData(new ImageData(bytes, engine.tilePx), 0, 0);
    }
  }

  show(status: Status): void {
    const values: Record<string, string | number | boolean> = {
      ...status,
      diamonds: `${status.collected}/${status.need}`,
      hasBanner: status.banner !== "" || status.bannerHeading !== "",
      hasNext: !status.lastLevel,
      single: !status.arcade,
    };
    const focused = this.#shadow.activeElement;
    for (const [element, name] of this.#texts) setText(element, String(values[name]));
    for (const [element, name] of this.#conditional)
      element.toggleAttribute("hidden", !values[name]);
    for (const [element, name] of this.#dependent)
      element.toggleAttribute("disabled", !values[name]);
    const { classList } = this.root;
    classList.toggle("portal-open", status.portalOpen);
    classList.toggle("low-time", status.lowTime);
    classList.toggle("good-news", status.bannerTone === "good");
    classList.toggle("bad-news", status.bannerTone === "bad");
    if (status.screen !== this.showing) this.#showScreen(status.screen);

    // The keys must not be lost with a button that has just gone.
    if (focused?.closest("[hidden], :disabled")) this.focus();
  }

  /** An empty message takes the fault away. */
  showFault(message: string): void {
    const fault = find(this.root, ".fault");
    fault.textContent = message;
    fault.hidden = message === "";
  }

  focus(): void {
    this.screen.focus({ preventScroll: true });
  }

  #showScreen(screen: string): void {
    if (this.showing === "title") this.showFault("");
    this.root.dataset.screen = screen;
    for (const [element, screens] of this.#perScreen) {
      element.hidden = !screens.split(" ").includes(screen);
    }
  }
}
