import { duration, type Values } from "../bound-view.ts";
import type { Cabinet } from "../cabinet.ts";
import { marked } from "../dom.ts";
import { connectDetails } from "../editor/details.ts";
import { connectDraftList } from "../editor/draft-list.ts";
import { connectImports } from "../editor/imports.ts";
import { connectPalette } from "../editor/palette.ts";
import type { Engine, Machine, Status } from "../engine.ts";
import type { Keymap } from "../input/keymap.ts";
import type { Narrator } from "../narrator.ts";
import { attemptLater } from "../optional.ts";
import type { Preferences } from "../preferences.ts";
import { CaveList, starValues } from "./cave-list.ts";
import { connectKeyBinding } from "./key-binding.ts";
import { Replays } from "./replays.ts";
import { connectSettings } from "./settings.ts";
import { connectSharing } from "./sharing.ts";
import { connectTransfer } from "./transfer.ts";

export interface MenuParts {
  engine: Engine;
  machine: Machine;
  host: HTMLElement;
  cabinet: Cabinet;
  narrator: Narrator;
  preferences: Preferences;
  keymap: Keymap;
  /** Asks for a frame. */
  redraw(): void;
  signal: AbortSignal;
}

function connectFullscreen({ host, cabinet, signal }: MenuParts): void {
  const toggle = (): void => {
    attemptLater(() =>
      host.matches(":fullscreen") ? host.ownerDocument.exitFullscreen() : host.requestFullscreen(),
    );
  };
  for (const [button] of marked(cabinet.root, "fullscreen")) {
    button.hidden = !document.fullscreenEnabled;
    button.addEventListener("click", toggle, { signal });
    const relabel = (): void => {
      button.textContent = host.matches(":fullscreen") ? "Leave full screen" : "Full screen";
    };
    host.addEventListener("fullscreenchange", relabel, { signal });
  }
}

/** The panels and menus that lie over the playfield. */
export class Menus {
  readonly #machine: Machine;
  readonly #caveList: CaveList;
  readonly #replays: Replays;
  readonly #showPalette: (desk: Status["desk"]) => void;
  readonly #fillDetails: () => void;
  readonly #listDrafts: () => void;
  #shownFor = "";

  constructor(parts: MenuParts) {
    this.#machine = parts.machine;
    this.#caveList = new CaveList(parts.machine, parts.cabinet.root);
    this.#replays = new Replays(parts);
    this.#showPalette = connectPalette(parts);
    this.#fillDetails = connectDetails(parts);
    this.#listDrafts = connectDraftList(parts);
    connectImports(parts);
    connectSettings(parts);
    connectKeyBinding(parts);
    connectTransfer(parts);
    connectFullscreen(parts);
    connectSharing(parts);
  }

  valuesFor(status: Status): Values {
    if (status.editing) this.#showPalette(status.desk);
    return { ...this.#summaryFor(status), ...this.#replays.follow(status) };
  }

  /** What the panels should now say, if that may have changed. */
  #summaryFor(status: Status): Values {
    const occasion = `${status.screen} ${status.caveId} ${status.progressRevision}`;
    if (occasion === this.#shownFor) return {};
    const opened = !this.#shownFor.startsWith(`${status.screen} `);
    this.#shownFor = occasion;
    const summary = this.#machine.summary();
    if (status.screen === "caves") this.#caveList.refresh();
    if (status.screen === "drafts") this.#listDrafts();
    if (status.screen === "details" && opened) this.#fillDetails();
    return {
      ...summary,
      ...starValues(String(summary.stars), summary.parMs),
      timeTaken: duration(summary.timeTakenMs),
      hasArcadeWin: status.arcade && summary.hasWinToSend,
    };
  }
}
