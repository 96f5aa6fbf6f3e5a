// A little of https://webassembly.github.io/spec/core/binary/modules.html

const HEADER_BYTES = 8;
const CUSTOM_SECTION = 0;
const CODE_SECTION = 10;
const FUNCTION_NAMES = 1;

class Reader {
  #rest: Buffer;

  constructor(bytes: Buffer) {
    this.#rest = bytes;
  }

  /** In LEB128: seven bits to a byte, lowest first. */
  number(): number {
    const byte = this.#take(1).readUInt8();
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  /** Bytes that follow their length. */
  sized(): Buffer {
    return this.#take(this.number());
  }

  #take(count: number): Buffer {
    const taken = this.#rest.subarray(0, count);
    this.#rest = this.#rest.subarray(count);
    return taken;
  }
}

function number(value: number): number[] {
  return value < 128 ? [value] : [128 + (value % 128), ...number(value >> 7)];
}

function sized(bytes: number[] | Buffer): number[] {
  return [...number(bytes.length), ...bytes];
}

/** Functions are numbered with the imported ones first. */
export function functionsOf(wasm: Buffer<ArrayBuffer>): { imported: number; bodies: Buffer[] } {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const sections = new Reader(wasm.subarray(HEADER_BYTES));
  while (sections.number() !== CODE_SECTION) sections.sized();
  const code = new Reader(sections.sized());
  return {
    imported: imports.filter(({ kind }) => kind === "function").length,
    bodies: Array.from({ length: code.number() }, () => code.sized()),
  };
}

/** `wasm` must have no names yet. */
export function withFunctionNames(wasm: Buffer, names: Map<number, string>): Buffer {
  const entries = [...names]
    .sort(([one], [other]) => one - other)
    .flatMap(([index, name]) => [...number(index), ...sized(Buffer.from(name))]);
  const list = sized([...number(names.size), ...entries]);
  const section = sized([...sized(Buffer.from("name")), FUNCTION_NAMES, ...list]);
  return Buffer.concat([wasm, Buffer.from([CUSTOM_SECTION, ...section])]);
}
