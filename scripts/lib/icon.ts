// Draws the app's icon from the engine's own sprites.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { PNG } from "pngjs";
import type createEngine from "../../build/wasm/engine.js";
import type { MainModule as Engine, Picture } from "../../build/wasm/engine.js";

const BACKGROUND = [0x19, 0x1b, 0x27, 0xff];
/** Sprites, two by two. */
const SCENE = ["rock", "diamond", "player", "portal"];

/** Loaded on demand, since it has not been compiled when the build starts. */
export function loadEngine(): Promise<Engine> {
  const create: typeof createEngine = createRequire(resolve("package.json"))(
    "./build/wasm/engine.js",
  );
  const module = new WebAssembly.Module(readFileSync("build/wasm/engine.wasm"));
  return create({
    instantiateWasm: (imports: WebAssembly.Imports, use: (made: WebAssembly.Instance) => void) =>
      use(new WebAssembly.Instance(module, imports)),
  });
}

function paint(
  icon: PNG,
  { pixels, width }: Picture,
  left: number,
  top: number,
  scale: number,
): void {
  for (let y = 0; y < width * scale; y++) {
    for (let x = 0; x < width * scale; x++) {
      const from = 4 * (Math.floor(y / scale) * width + Math.floor(x / scale));
      const pixel = pixels.subarray(from, from + 4);
      if (pixel[3]) icon.data.set(pixel, 4 * ((top + y) * icon.width + left + x));
    }
  }
}

/** A PNG file. The scene is scaled by a whole number, to at most `share` of the icon's width. */
export function drawIcon(engine: Engine, size: number, share: number): Buffer {
  const icon = new PNG({ width: size, height: size });
  icon.data.fill(Buffer.from(BACKGROUND));
  for (const [place, name] of SCENE.entries()) {
    const sprite = engine.sprite(name);
    const scale = Math.floor((size * share) / (2 * sprite.width));
    const edge = (half: number) => size / 2 + (half - 1) * sprite.width * scale;
    paint(icon, sprite, edge(place % 2), edge(Math.floor(place / 2)), scale);
  }
  return PNG.sync.write(icon);
}
