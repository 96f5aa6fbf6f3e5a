// Each limit that docs/formats.md and docs/solver.md state, from just inside and just outside.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { scratchFile } from "./support.mjs";

const KIB = 1024;
const MIB = 1024 * KIB;

/** The native command, which the system ends if it needs over 256 MiB or 20 s of processor time. */
function capped(args, input = "") {
  const script = 'ulimit -v 262144; ulimit -t 20; exec build/native/rockfall "$@"';
  return spawnSync("sh", ["-c", script, "sh", ...args], { input, encoding: "utf8" });
}

function caveText({ across = 5, down = 3, time = 60, need = 1 }) {
  const rows = ["P*X".padEnd(across, ".").slice(0, across)];
  while (rows.length < down) rows.push(".".repeat(across));
  return `name: Edge\ntime: ${time}\nneed: ${need}\n\n${rows.join("\n")}\n`;
}

const cave = (shape) => scratchFile("edge.cave", caveText(shape));
const check = (shape) => capped(["check", cave(shape)]);
const FIRST_DIG = "levels/01-first-dig.cave";
const RUN = readFileSync("levels/01-first-dig.run", "utf8");
const verify = (text) => capped(["verify", FIRST_DIG, scratchFile("edge.run", text)]);
const generate = (seed, difficulty) =>
  capped(["generate", "--seed", String(seed), "--difficulty", String(difficulty)]);
const solveAtPace = (ms) => capped(["solve", cave({}), "--pace", String(ms)]);

/** What is tried, the last value that is allowed, the first that is not, and what is then said. */
const LIMITS = {
  "most columns": [(across) => check({ across }), 64, 65, /64/],
  "least columns": [(across) => check({ across }), 3, 2, /3 to 64/],
  "most rows": [(down) => check({ down }), 64, 65, /64/],
  "least rows": [(down) => check({ down }), 3, 2, /3 to 64/],
  "most time": [(time) => check({ time }), 9999, 10_000, /1 to 9999/],
  "least time": [(time) => check({ time }), 1, 0, /1 to 9999/],
  "least quota": [(need) => check({ need }), 1, 0, /need must be/],
  "cave file": [
    (bytes) => capped(["check", scratchFile("long.cave", caveText({}).padEnd(bytes, "\n"))]),
    64 * KIB,
    64 * KIB + 1,
    /at most 64 KiB/,
  ],
  // Lines after the win are ignored, and lines of one letter are the most that a file can hold.
  "run file": [(bytes) => verify(RUN.padEnd(bytes, "a\n")), 4 * MIB, 4 * MIB + 1, /at most 4 MiB/],
  "run seed": [
    (seed) => verify(RUN.replace("seed: 0", `seed: ${seed}`)),
    2 ** 32 - 1,
    2 ** 32,
    /0 to 4294967295/,
  ],
  "ops to trace": [
    (bytes) => capped(["trace", cave({})], ".".repeat(bytes)),
    4 * MIB,
    4 * MIB + 1,
    /at most 4 MiB/,
  ],
  "most difficulty": [(difficulty) => generate(1, difficulty), 10, 11, /difficulty/],
  "least difficulty": [(difficulty) => generate(1, difficulty), 1, 0, /difficulty/],
  "generator seed": [(seed) => generate(seed, 1), 2 ** 32 - 1, 2 ** 32, /seed/],
  "least pace": [solveAtPace, 115, 114, /pace/],
  "most pace": [solveAtPace, 10_000, 10_001, /pace/],
};

for (const [name, [attempt, allowed, refused, cause]] of Object.entries(LIMITS)) {
  test(`${name}: ${allowed} is allowed, and ${refused} refused with its cause`, () => {
    const inside = attempt(allowed);
    assert.equal(inside.status, 0, inside.stderr);
    const outside = attempt(refused);
    assert.ok([1, 2].includes(outside.status), `it ended with ${outside.signal ?? outside.status}`);
    assert.match(outside.stderr, cause);
  });
}
