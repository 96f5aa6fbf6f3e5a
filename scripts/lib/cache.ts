import { createHash } from "node:crypto";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

const cache = resolve(
  process.env.ROCKFALL_CACHE ??
    join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "rockfall"),
);

/**
 * A folder outside the checkout that `install` fills once. A changed `recipe` gets a new folder,
 * and an install that was interrupted starts again.
 */
export function cached(name: string, recipe: unknown, install: (folder: string) => void): string {
  const version = createHash("sha256").update(JSON.stringify(recipe)).digest("hex").slice(0, 8);
  const folder = join(cache, `${name}-${version}`);
  const finished = join(folder, ".finished");
  if (!existsSync(finished)) {
    console.log(`Installing ${name} in ${folder}. This happens once.`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(cache, { recursive: true });
    install(folder);
    writeFileSync(finished, "");
  }
  return folder;
}
