// Text out to a file, and in from one.

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Not at once: Safari asks the player before it reads the address.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Throws if `bytes` is not UTF-8. Past `limit` it may have been cut inside a character. */
export function decodeText(bytes: ArrayBuffer, limit: number): string {
  try {
    return new TextDecoder("utf-8", { fatal: bytes.byteLength <= limit, ignoreBOM: true }).decode(
      bytes,
    );
  } catch {
    throw new Error("it is not UTF-8; save the file as UTF-8");
  }
}

export interface FileOpener {
  /** In bytes. One more is read, which is enough for the engine to refuse the file. */
  limit: number;
  /** Returns what is wrong with the text, or "". */
  open(text: string): string;
  report(name: string, fault: string): void;
}

/** Makes `button` ask for a file. The file input is the element after it. */
export function connectFileButton(
  button: HTMLElement,
  opener: FileOpener,
  signal: AbortSignal,
): void {
  const picker = button.nextElementSibling as HTMLInputElement;
  const openChosen = async (): Promise<void> => {
    const file = picker.files?.[0];
    if (!file) return;
    const text = await file
      .slice(0, opener.limit + 1)
      .arrayBuffer()
      .then((bytes) => decodeText(bytes, opener.limit))
      .catch((error: Error) => error);
    picker.value = "";
    if (signal.aborted) return;
    opener.report(file.name, typeof text === "string" ? opener.open(text) : text.message);
  };
  button.addEventListener("click", () => picker.click(), { signal });
  picker.addEventListener("change", openChosen, { signal });
}
