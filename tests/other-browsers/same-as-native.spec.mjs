// The shipped script against the native command. The element does not show its board, so the cave
// is one in which the demons' wandering shows in the score, and in when they catch the player.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { ARROWS } from "../browser/fixtures.mjs";
import { expect, test } from "./fixtures.mjs";

const HALL = "tests/other-browsers/demon-hall.cave";
const TICK_MS = 160;

function rockfall(args, input = "") {
  return spawnSync("build/native/rockfall", args, { input, encoding: "utf8" }).stdout;
}

/** What the element's `state` has in common with a snapshot. */
function readSnapshot(text) {
  const [, status, collected, score, board] = /(\S+) collected=(\d+) score=(\d+)\n(.*)/s.exec(text);
  const rows = board.split("\n");
  const y = rows.findIndex((row) => row.includes("P"));
  const x = rows[y].indexOf("P");
  return { alive: status === "playing", x, y, collected: +collected, score: +score };
}

function readState({ screen, x, y, collected, score }) {
  return { alive: screen === "playing" || screen === "paused", x, y, collected, score };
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
