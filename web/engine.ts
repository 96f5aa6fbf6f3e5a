// Loads the WebAssembly engine, and names its types.
import packedWasm from "asset:wasm";
import createEngine, {
  type MainModule as Engine,
  type Status as RawStatus,
} from "../build/wasm/engine.js";
import { bytesOf } from "./base64.ts";

export type { Machine, Note, Picture } from "../build/wasm/engine.js";
export type { Engine };

export type Direction = keyof Engine["Direction"];
export type Command = keyof Engine["Command"];
export type Screen = keyof Engine["Screen"];
export type Milestone = keyof Engine["Milestone"];
export type Trouble = keyof Engine["Trouble"];

/** embind takes strings in several forms, but always gives them back as strings. */
type Returned<T> = { [Key in keyof T]: string extends T[Key] ? string : T[Key] };

export type Status = Omit<
  Returned<RawStatus>,
  "screen" | "bannerTone" | "flow" | "advice" | "origin"
> & {
  origin: keyof Engine["Origin"];
  flow: keyof Engine["Flow"];
  advice: Returned<RawStatus["advice"]>;
  screen: Screen;
  bannerTone: keyof Engine["Tone"];
};

let loading: Promise<Engine> | undefined;

/** Every game on a page shares one engine. */
export function loadEngine(): Promise<Engine> {
  loading ??= start().catch((error: Error) => {
    throw new Error(
      "It needs WebAssembly, which this browser or this page does not allow. " +
        `Try an up-to-date browser. (${error.message})`,
    );
  });
  return loading;
}

async function start(): Promise<Engine> {
  if (typeof WebAssembly === "undefined") throw new Error("WebAssembly is switched off or missing");
  const wasm = await gunzip(bytesOf(packedWasm));
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, use: (made: object) => void) =>
      instantiate(wasm, imports).then(use, reject);
    createEngine({ instantiateWasm }).then(resolve, reject);
  });
}

/** At once if possible. During a wait the browser paints an empty cabinet, which takes far longer. */
async function instantiate(wasm: BufferSource, imports: WebAssembly.Imports): Promise<object> {
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(wasm), imports);
  } catch (error) {
    // Chrome before 115 refuses that for a module of over 4 KB.
    if (!(error instanceof RangeError)) throw error;
    return (await WebAssembly.instantiate(wasm, imports)).instance;
  }
}

/** A `Response` would be shorter, but it waits its turn behind the page's other work. */
async function gunzip(packed: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>> {
  // A gzip file ends with the length of what it holds.
  const bytes = new Uint8Array(new DataView(packed.buffer).getUint32(packed.length - 4, true));
  const { writable, readable } = new DecompressionStream("gzip");
  const [writer, reader] = [writable.getWriter(), readable.getReader()];
  const read = async (): Promise<void> => {
    let length = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      bytes.set(part.value, length);
      length += part.value.length;
    }
  };
  await Promise.all([writer.write(packed), writer.close(), read()]);
  return bytes;
}

/** The name of a member of one of the engine's enums. */
export function nameOf<Enum extends object>(members: Enum, member: Enum[keyof Enum]): keyof Enum {
  const name = (Object.keys(members) as (keyof Enum)[]).find((key) => members[key] === member);
  if (name === undefined) throw new Error("The engine returned a value that it has no name for");
  return name;
}

export function readStatus(engine: Engine, raw: RawStatus): Status {
  return {
    ...(raw as Returned<RawStatus>),
    screen: nameOf(engine.Screen, raw.screen),
    origin: nameOf(engine.Origin, raw.origin),
    flow: nameOf(engine.Flow, raw.flow),
    advice: raw.advice as Status["advice"],
    bannerTone: nameOf(engine.Tone, raw.bannerTone),
  };
}
