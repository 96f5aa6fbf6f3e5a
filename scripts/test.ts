// `npm test` runs every stage, and `npm test -- engine browser` those named.
import { readdirSync } from "node:fs";
import {
  compileBenchmarksAsWasm,
  compileCommand,
  compileCommandAsWasm,
  compileEngine,
  compileFuzzTargets,
  compileSanitizedBenchmarks,
  compileTests,
} from "./lib/compile.ts";
import { tryKnownInputs } from "./lib/fuzzing.ts";
import { clangTidy, lintQuickly } from "./lib/lint.ts";
import { testInOtherBrowsers } from "./lib/other-browsers.ts";
import { buildPackage } from "./lib/package.ts";
import { fail, heading, run } from "./lib/shell.ts";
import { buildSite } from "./lib/site.ts";
import { browser } from "./lib/toolchain.ts";

const notRun: string[] = [];

const stages: Record<string, () => void | Promise<void>> = {
  lint() {
    compileEngine();
    lintQuickly();
  },
  engine() {
    compileTests();
    run("build/sanitized/engine_tests", "--gtest_brief=1");
    compileFuzzTargets();
    tryKnownInputs();
  },
  cli() {
    compileCommand();
    compileCommandAsWasm();
    heading("Command line tests");
    const files = readdirSync("tests/cli").filter((name) => name.endsWith(".test.mjs"));
    run(
      process.execPath,
      "--test",
      "--test-reporter=spec",
      ...files.map((name) => `tests/cli/${name}`),
    );
  },
  bench() {
    compileSanitizedBenchmarks();
    compileBenchmarksAsWasm();
    run("build/sanitized/benchmarks", "--benchmark_dry_run", "--benchmark_filter=^(ops|tick)/");
  },
  async browser() {
    compileEngine();
    await buildSite();
    heading("Browser tests");
    process.env.CHROMIUM = browser();
    run("playwright", "test", "--config", "tests/browser");
  },
  async "other-browsers"() {
    compileEngine();
    compileCommand();
    await buildSite();
    notRun.push(...testInOtherBrowsers());
  },
  async package() {
    await buildPackage();
    heading("Package tests");
    run("publint", "--strict");
    process.env.CHROMIUM = browser();
    run("playwright", "test", "--config", "tests/package");
  },
  async tidy() {
    compileEngine();
    compileCommand();
    compileTests();
    await clangTidy();
  },
};

const named = process.argv.slice(3);
for (const name of named.length > 0 ? named : Object.keys(stages)) {
  const stage =
    stages[name] ?? fail(`The stages are ${Object.keys(stages).join(", ")}; not ${name}.`);
  await stage();
}
if (notRun.length > 0) console.log(`\n${notRun.join("\n")}`);
console.log(notRun.length > 0 ? "Everything else passed." : "\nEverything passed.");
