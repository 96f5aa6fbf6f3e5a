import { readFileSync } from "node:fs";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { packedWasm } from "./packed-wasm.ts";
import { fail } from "./shell.ts";

export const TEMPLATE = /\s*<template id="cabinet">(.*)<\/template>/s;

/** `entry` and all that it imports, as one text: for a browser unless `options` say otherwise. */
export async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "iife",
    target: ["es2022", "chrome111", "firefox115", "safari16.4"],
    ...options,
    write: false,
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

/** The element's markup, styles and engine. `shell` is the text of shell.html. */
export async function elementAssets(shell: string): Promise<Plugin> {
  const cabinet = TEMPLATE.exec(shell)?.[1] ?? fail('shell.html must have a "cabinet" template.');
  const markup = cabinet.replace(/<!-- (\S+\.html) -->/g, (_, path) => readFileSync(path, "utf8"));
  return assets({
    markup: markup.replace(/<!--.*?-->/gs, "").replace(/\s+/g, " "),
    styles: await bundle("web/styles/cabinet.css"),
    wasm: await packedWasm("build/wasm/engine.wasm"),
  });
}
