// Makes dist/ from shell.html, web/ and the compiled engine.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build, type Plugin } from "esbuild";
import { fail, heading } from "./shell.ts";

const TEMPLATE = /\s*<template id="cabinet">(.*)<\/template>/s;
const GAME_SCRIPT = '<script src="rockfall.js"></script>';

async function bundle(entry: string, plugins: Plugin[] = []): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    target: ["es2022", "chrome111", "firefox115", "safari16.4"],
    plugins,
  });
  return outputFiles.map((file) => file.text).join("");
}

/** Lets web/ import each of `texts` as "asset:NAME"; web/assets.d.ts has their types. */
function assets(texts: Record<string, string>): Plugin {
  return {
    name: "assets",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^asset:/ }, ({ path }) => ({ path, namespace: "asset" }));
      onLoad({ filter: /./, namespace: "asset" }, ({ path }) => ({
        contents: texts[path.slice("asset:".length)] ?? fail(`There is no ${path}.`),
        loader: "text",
      }));
    },
  };
}

/** Replaces text that must be there. A function keeps `$&` in the replacement from being expanded. */
function substitute(html: string, marker: string, replacement: string): string {
  if (!html.includes(marker)) fail(`shell.html must contain ${marker}`);
  return html.replace(marker, () => replacement);
}

export async function buildSite(): Promise<void> {
  heading("Site");
  const shell = readFileSync("shell.html", "utf8");
  const markup = TEMPLATE.exec(shell)?.[1] ?? fail('shell.html must have a "cabinet" template.');
  const script = await bundle("web/rockfall.ts", [
    assets({
      markup: markup.replace(/<!--.*?-->/gs, "").replace(/\s+/g, " "),
      styles: await bundle("web/styles/cabinet.css"),
      // Base64 hides repetition from a server's gzip, so the wasm is compressed before it.
      wasm: gzipSync(readFileSync("build/wasm/engine.wasm"), { level: 9 }).toString("base64"),
    }),
  ]);
  const page = substitute(
    shell.replace(TEMPLATE, ""),
    '<script src="web/page.ts"></script>',
    `<script>${await bundle("web/page.ts")}</script>`,
  );

  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist");
  writeFileSync("dist/rockfall.js", script);
  writeFileSync("dist/index.html", page);
  writeFileSync("dist/rockfall.html", substitute(page, GAME_SCRIPT, `<script>${script}</script>`));
  console.log(`dist/rockfall.js is ${(gzipSync(script).length / 1000).toFixed(1)} KB gzipped.`);
}
