import { find } from "../dom.ts";
import type { MenuParts } from "./menus.ts";

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Not at once: Safari asks the player before it reads the address.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Progress out to a file, and in from one. */
export function connectTransfer({
  engine,
  machine,
  cabinet,
  preferences,
  signal,
}: MenuParts): void {
  const picker = find<HTMLInputElement>(cabinet.root, "input[type=file]");
  const result = find(cabinet.root, ".transfer-result");

  const importChosen = async (): Promise<void> => {
    const file = picker.files?.[0];
    if (!file) return;
    // One byte more than the limit is enough for the engine to refuse it.
    const text = await file
      .slice(0, engine.maxProgressBytes + 1)
      .text()
      .catch(() => undefined);
    picker.value = "";
    if (signal.aborted) return;
    const fault = text === undefined ? "it could not be read" : machine.importProgress(text);
    result.textContent = fault
      ? `Nothing was imported from ${file.name}: ${fault}.`
      : `${file.name} has been merged with your records.`;
    preferences.refresh();
  };
  const exportAll = (): void => download("rockfall-progress.txt", machine.exportProgress());

  find(cabinet.root, "[data-export]").addEventListener("click", exportAll, { signal });
  find(cabinet.root, "[data-import]").addEventListener("click", () => picker.click(), { signal });
  picker.addEventListener("change", importChosen, { signal });
}
