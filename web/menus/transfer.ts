import { find } from "../dom.ts";
import { connectFileButton, download } from "../files.ts";
import type { MenuParts } from "./menus.ts";

/** Progress out to a file, and in from one. */
export function connectTransfer({
  engine,
  machine,
  cabinet,
  preferences,
  signal,
}: MenuParts): void {
  const exportAll = (): void => download("rockfall-progress.txt", machine.exportProgress());
  find(cabinet.root, "[data-export]").addEventListener("click", exportAll, { signal });

  const report = (name: string, fault: string): void => {
    find(cabinet.root, ".transfer-result").textContent = fault
      ? `Nothing was imported from ${name}: ${fault}.`
      : `${name} has been merged with your records.`;
    preferences.refresh();
  };
  const open = (text: string): string => machine.importProgress(text);
  const button = find(cabinet.root, "[data-import]");
  connectFileButton(button, { limit: engine.maxProgressBytes, open, report }, signal);
}
