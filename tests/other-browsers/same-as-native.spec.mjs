// The shipped script against the native command, in a cave where demons wander at random.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { ARROWS } from "../browser/fixtures.mjs";
import { expect, test } from "./fixtures.mjs";

const HALL = "tests/other-browsers/demon-hall.cave";
const TICK_MS = 160;

function rockfall(args, input = "") {
  return spawnSync("build/native/rockfall", args, { input, encoding: "utf8" }).stdout;
}

function fnv1a(text) {
  const step = (hash, byte) => Math.imul(hash ^ byte, 0x01000193) >>> 0;
  return Buffer.from(text).reduce(step, 0x811c9dc5).toString(16).padStart(8, "0");
}

/** What the element's `state` should be for the first snapshot in `output`. */
function readSnapshot(output) {
  const [snapshot, status, score] = /(\S+) collected=\d+ score=(\d+)\n(?:[^=\n]+\n)+/.exec(output);
  return { alive: status === "playing", score: +score, hash: fnv1a(snapshot) };
}

function readState({ screen, score, hash }) {
  return { alive: screen === "playing" || screen === "paused", score, hash };
}

/** The state after each op, until play ends. */
function nativeHistory(ops, seed) {
  const output = rockfall(["trace", HALL, "--every", "--seed", String(seed)], ops);
  return output
    .split(/^after .*\n/m)
    .slice(1)
    .map(readSnapshot);
}

test("among wandering demons, each step and tick is as in native", async ({ game }) => {
  // The player waits out the rockfall, and then digs through to the demons.
  const ops = `R.R.D.U.${".".repeat(15)}R.R.R.R.${".".repeat(60)}`;
  const expected = nativeHistory(ops, 0);
  expect(expected.at(-1).alive).toBe(false);
  expect(nativeHistory(ops, 1)).not.toEqual(expected);

  await game.embed(readFileSync(HALL, "utf8"), { ownClock: true });
  const history = [];
  for (const op of ops.slice(0, expected.length)) {
    if (op !== ".") await game.press(ARROWS[op]);
    await game.run(op === "." ? TICK_MS : 0);
    history.push(readState(await game.state()));
  }
  expect(history).toEqual(expected);
});

test("a saved game resumes as native replays it, whatever its seed", async ({ game }) => {
  const cave = readFileSync(HALL, "utf8");
  await game.embed(cave, { ownClock: true });
  const id = (await game.state()).cave;
  const scores = new Set();
  for (const seed of [1, 2 ** 31, 2 ** 32 - 1]) {
    const run = `rules: 1\ncave: ${id.replace("own-", "")}\nseed: ${seed}\nend: 30000\n\n0 R\n115 R\n`;
    const file = test.info().outputPath(`${seed}.run`);
    writeFileSync(file, run);
    const output = rockfall(["verify", HALL, file, "--state"]);
    const expected = readSnapshot(output.slice(output.indexOf("\n")));
    scores.add(expected.score);

    const text = `format: rockfall-cave-game\nversion: 1\ncave: ${id}\n\n${cave}--- run\n${run}`;
    await game.embed(cave, { ownClock: true, saved: { [`rockfall:game:${id}`]: text } });
    const state = await game.state();
    expect(readState(state)).toEqual(expected);
    expect(state.timeLeftMs).toBe(30_000);
  }
  expect(scores.size).toBe(3);
});
