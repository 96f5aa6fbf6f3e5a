// The wasm as the script carries it.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { gzipAsync } from "@gfx/zopfli";
import { wasmOpt } from "./toolchain.ts";
import { functionsOf, withFunctionNames } from "./wasm-sections.ts";

/** A call to one of the first 128 functions is a byte shorter, so the most called are put there. */
const SHORT_INDICES = 128;
/** Bytes in a phrase: fewer repeat by chance. */
const PHRASE = 6;
/** How many bytes of the functions before it a function is compared with. */
const LOOK_BACK = 4000;

function phrasesOf(code: Buffer): Set<number> {
  const phrases = new Set<number>();
  for (let at = 0; at + PHRASE <= code.length; at++) phrases.add(code.readUIntLE(at, PHRASE));
  return phrases;
}

/** The indices of `bodies`: the first `fixed` as they are, then each time the likest of the rest. */
function orderOfLikeness(bodies: Buffer[], fixed: number): number[] {
  const waiting = bodies.map((code, index) => ({ index, code, phrases: [...phrasesOf(code)] }));
  const placed = waiting.splice(0, fixed);
  while (waiting.length > 0) {
    const recent = phrasesOf(Buffer.concat(placed.map(({ code }) => code)).subarray(-LOOK_BACK));
    // The ten keeps a tiny function from winning on one phrase.
    const likeness = waiting.map(
      ({ phrases }) => phrases.filter((each) => recent.has(each)).length / (phrases.length + 10),
    );
    placed.push(...waiting.splice(likeness.indexOf(Math.max(...likeness)), 1));
  }
  return placed.map(({ index }) => index);
}

/** Puts like functions side by side, where gzip stores their repeats cheaply. */
function regrouped(wasm: Buffer<ArrayBuffer>): Buffer {
  const { imported, bodies } = functionsOf(wasm);
  const order = orderOfLikeness(bodies, SHORT_INDICES - imported);
  // wasm-opt can sort functions by name, so each is named after its place.
  const names = new Map(
    order.map((index, place) => [imported + index, String(place).padStart(6, "0")]),
  );
  const features = ["bulk-memory", "nontrapping-float-to-int"].map((name) => `--enable-${name}`);
  return execFileSync(wasmOpt(), ["-", ...features, "--reorder-functions-by-name", "-o", "-"], {
    input: withFunctionNames(wasm, names),
  });
}

/** Base64 hides repetition from a server's gzip, so the wasm is compressed before it. */
export async function packedWasm(path: string): Promise<string> {
  // Zopfli takes seconds, so its work is kept.
  const packed = `${path}.gz`;
  if (!existsSync(packed) || statSync(packed).mtimeMs < statSync(path).mtimeMs) {
    writeFileSync(packed, await gzipAsync(regrouped(readFileSync(path)), { numiterations: 15 }));
  }
  return readFileSync(packed, "base64");
}
