import { execFile, execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { fail, heading, run } from "./shell.ts";
import { emscripten, linters, nativeTools } from "./toolchain.ts";

function projectFiles(...patterns: string[]): string[] {
  const listing = ["ls-files", "--cached", "--others", "--exclude-standard", ...patterns];
  return execFileSync("git", listing, { encoding: "utf8" }).split("\n").filter(existsSync);
}

export function format(): void {
  run(linters().clangFormat, "-i", ...projectFiles("*.cpp", "*.hpp"));
  run("biome", "check", "--write");
}

/** Needs the engine built, for its types. */
export function lintQuickly(): void {
  const { clangFormat, actionlint } = linters();
  heading("clang-format, Biome, tsc, actionlint");
  run(clangFormat, "--dry-run", "--Werror", ...projectFiles("*.cpp", "*.hpp"));
  run("biome", "check", "--error-on-warnings");
  run("tsc");
  run("tsc", "--project", "web/worker");
  run(actionlint);
}

/** How clang-tidy is to compile `file`: as in the build that it belongs to. */
function tidyOptions(file: string): string[] {
  if (!/^engine\/(wasm|runtime)\//.test(file) && file !== "tests/bench/wasm_main.cpp") {
    // conda's compiler looks in its own environment unasked, so the compile commands leave it out.
    const libraries = `--extra-arg=-idirafter${join(nativeTools().libraries, "include")}`;
    return ["-p", file.startsWith("engine/cli/") ? "build/native" : "build/sanitized", libraries];
  }
  const emcc = emscripten().replace(/emcmake$/, "em++");
  const flags = execFileSync(emcc, ["--cflags"], { encoding: "utf8" }).trim().split(/\s+/);
  return ["-p", "build/wasm", ...flags.map((flag) => `--extra-arg=${flag}`)];
}

/** Needs the wasm, native and sanitized builds, for their compile commands. */
export async function clangTidy(): Promise<void> {
  heading("clang-tidy");
  const { clangTidy: program } = linters();
  const waiting = projectFiles("*.cpp");
  const findings: string[] = [];
  const work = async (): Promise<void> => {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      await promisify(execFile)(program, ["--quiet", ...tidyOptions(file), file]).catch(
        (error: Error & { stdout: string }) => findings.push(error.stdout || error.message),
      );
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (findings.length > 0) fail(findings.join("\n"));
}
