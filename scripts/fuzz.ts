// `npm run fuzz -- [TARGET...] [--seconds N]` runs each target in turn, and stops at a finding.
import { existsSync, mkdirSync } from "node:fs";
import { parseArgs } from "node:util";
import { compileFuzzers } from "./lib/compile.ts";
import { fuzzTargets, inputFolders } from "./lib/fuzzing.ts";
import { fail, heading, succeeds } from "./lib/shell.ts";

function request(): { targets: string[]; seconds: number } {
  const known = fuzzTargets();
  try {
    const { positionals, values } = parseArgs({
      args: process.argv.slice(3),
      options: { seconds: { type: "string", default: "60" } },
      allowPositionals: true,
    });
    const unknown = positionals.find((name) => !known.includes(name));
    if (unknown) throw new Error(`The targets are ${known.join(", ")}; not ${unknown}.`);
    if (!/^[1-9]\d*$/.test(values.seconds)) throw new Error("--seconds is a whole number from 1.");
    return { targets: positionals.length > 0 ? positionals : known, seconds: +values.seconds };
  } catch (error) {
    return fail(`${(error as Error).message}\nUsage: npm run fuzz -- [TARGET...] [--seconds N]`);
  }
}

function fuzz(target: string, seconds: number): void {
  heading(`Fuzzing ${target} for ${seconds} s`);
  // libFuzzer adds to the first folder that it is given, so the next run goes on from this one.
  const corpus = `build/fuzz/corpus/${target}`;
  mkdirSync(corpus, { recursive: true });
  const dictionary = `tests/fuzz/${target}.dict`;
  const options = [
    `-max_total_time=${seconds}`,
    "-timeout=60",
    // A 64 x 64 cave costs far more than a small one, and seldom shows more.
    "-entropic_scale_per_exec_time=1",
    "-print_final_stats=1",
    `-artifact_prefix=build/fuzz/${target}-`,
    ...(existsSync(dictionary) ? [`-dict=${dictionary}`] : []),
  ];
  if (!succeeds(`build/fuzz/fuzz_${target}`, ...options, corpus, ...inputFolders(target))) {
    fail(`Once this is fixed, keep the input in tests/fuzz/inputs/${target}/ for \`npm test\`.`);
  }
}

const { targets, seconds } = request();
compileFuzzers();
for (const target of targets) fuzz(target, seconds);
console.log("\nNothing was found.");
