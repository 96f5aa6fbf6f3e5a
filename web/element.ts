import { Cabinet } from "./cabinet.ts";
import { type Engine, loadEngine } from "./engine.ts";
import { Session } from "./session.ts";
import { type State, stateWithoutGame } from "./state.ts";

function wasReloaded(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "reload" || visit?.type === "back_forward";
}

/** `<rockfall-game>`: the public face of the game, and its life in a page. */
export class RockfallGame extends HTMLElement {
  static readonly observedAttributes = ["cave", "muted"];

  readonly #cabinet = new Cabinet(this.attachShadow({ mode: "open", delegatesFocus: true }));
  readonly #ready: Promise<void>;
  #settle = { resolve: () => {}, reject: (_error: Error) => {} };
  #session: Session | undefined;
  #failed = false;

  constructor() {
    super();
    this.#ready = new Promise((resolve, reject) => {
      this.#settle = { resolve, reject };
    });
    // The cabinet reports a failure too, so a page need not be waiting for it.
    this.#ready.catch(() => {});
  }

  /** Kept when the first frame is drawn, and broken if the game cannot start. */
  get ready(): Promise<void> {
    return this.#ready;
  }

  get state(): State {
    const state = this.#session?.state() ?? stateWithoutGame(this.#failed ? "error" : "loading");
    return Object.freeze(state);
  }

  connectedCallback(): void {
    loadEngine()
      .then((engine) => this.#start(engine))
      .catch((error: unknown) => this.#fail(error));
  }

  disconnectedCallback(): void {
    // A moment later, so that an element which is only being moved keeps its game.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#session?.close();
      this.#session = undefined;
    });
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (value === before) return;
    if (name === "cave") this.#openCave(false);
    if (name === "muted") this.#session?.setMuted(value !== null);
  }

  #start(engine: Engine): void {
    if (!this.isConnected || this.#session) return;
    this.#session = new Session(engine, this, this.#cabinet, (milestone) =>
      this.#emit(milestone, this.state),
    );
    this.#session.setMuted(this.hasAttribute("muted"));
    this.#openCave(wasReloaded());
    this.#session.drawNow();
    this.#settle.resolve();
  }

  #openCave(reloaded: boolean): void {
    if (!this.#session) return;
    const id = this.getAttribute("cave");
    this.#cabinet.showFault("");
    if (!this.#session.arrive(id ?? "", reloaded))
      this.#report(`There is no built-in cave called "${id}".`);
  }

  #fail(error: unknown): void {
    const cause = error instanceof Error ? error.message : String(error);
    const message =
      "Rockfall cannot start. It needs WebAssembly, which this browser or this page does not " +
      `allow. Try an up-to-date browser. (${cause})`;
    this.#failed = true;
    this.#report(message);
    this.#settle.reject(new Error(message));
  }

  #report(message: string): void {
    this.#cabinet.showFault(message);
    this.#emit("error", { message });
  }

  #emit(name: string, detail: object): void {
    this.dispatchEvent(
      new CustomEvent(`rockfall-${name}`, { bubbles: true, composed: true, detail }),
    );
  }
}
