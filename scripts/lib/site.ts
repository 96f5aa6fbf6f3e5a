// Makes dist/ from shell.html, web/ and the compiled engine.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { bundle, elementAssets, TEMPLATE } from "./bundle.ts";
import { type Files, writeFolder } from "./files.ts";
import { manifestAndIcons } from "./manifest.ts";
import { fail, heading } from "./shell.ts";

const GAME_SCRIPT = '<script src="rockfall.js"></script>';
const APP_LINKS = /\s*<link rel="(manifest|apple-touch-icon)"[^>]*>/g;

/** Replaces text that must be there. A function keeps `$&` in the replacement from being expanded. */
function substitute(html: string, marker: string, replacement: string): string {
  if (!html.includes(marker)) fail(`shell.html must contain ${marker}`);
  return html.replace(marker, () => replacement);
}

function hashOf(...contents: (string | Buffer)[]): Buffer {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest();
}

/** The page, its script and the service worker, tied together by an id that any change alters. */
async function releaseOf(page: string, script: string, extras: Files): Promise<Files> {
  const id = hashOf(page, script, ...Object.values(extras)).toString("hex", 0, 6);
  const release = {
    id,
    script: `rockfall.js?release=${id}`,
    scriptIntegrity: `sha256-${hashOf(script).toString("base64")}`,
    extras: Object.keys(extras),
  };
  return {
    ...extras,
    "index.html": substitute(page, GAME_SCRIPT, `<script src="${release.script}"></script>`),
    "rockfall.js": script,
    "rockfall-worker.js": await bundle("web/worker/worker.ts", {
      define: { RELEASE: JSON.stringify(release) },
    }),
  };
}

export async function buildSite(
  folder = "dist",
  shell = readFileSync("shell.html", "utf8"),
): Promise<void> {
  heading("Site");
  const script = await bundle("web/rockfall.ts", { plugins: [await elementAssets(shell)] });
  const page = substitute(
    shell.replace(TEMPLATE, "").replace(/\s*<!--.*?-->/gs, ""),
    '<script src="web/page.ts"></script>',
    `<script>${await bundle("web/page.ts")}</script>`,
  );
  const loneFile = substitute(
    page.replace(APP_LINKS, ""),
    GAME_SCRIPT,
    `<script>${script}</script>`,
  );

  writeFolder(folder, {
    ...(await releaseOf(page, script, await manifestAndIcons())),
    "rockfall.html": loneFile,
    "example.html": readFileSync("web/example.html"),
  });
  console.log(
    `${folder}/rockfall.js is ${(gzipSync(script).length / 1000).toFixed(1)} KB gzipped.`,
  );
}
