import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { builds, scratchFile } from "./support.mjs";

const corridor = (name, row) => {
  const wall = "#".repeat(row.length);
  return scratchFile(
    `${name}.cave`,
    `name: ${name}\ntime: 10\nneed: 1\n\n${wall}\n${row}\n${wall}\n`,
  );
};
const gauntlet = "levels/05-the-gauntlet.cave";
const timesOf = (run) => [...run.matchAll(/^(\d+) [URDL]$/gm)].map((match) => Number(match[1]));

for (const [build, rockfall] of Object.entries(builds)) {
  const winningRun = (cave, ...options) => {
    const { status, stdout, stderr } = rockfall(["solve", cave, ...options]);
    assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
    assert.equal(rockfall(["verify", cave, scratchFile("solved.run", stdout)]).status, 0);
    return stdout;
  };
  const expectRefusal = (args, expectedStatus, cause) => {
    const { status, stdout, stderr } = rockfall(["solve", ...args]);
    assert.deepEqual({ status, stdout }, { status: expectedStatus, stdout: "" });
    assert.match(stderr, cause);
  };

  describe(`solve, ${build}`, () => {
    test("prints a run that wins, with the seed and at the pace asked for", () => {
      const run = winningRun(gauntlet, "--pace", "250", "--seed", "7");
      assert.match(run, /^seed: 7$/m);
      const times = timesOf(run);
      assert.equal(Math.min(...times.slice(1).map((time, index) => time - times[index])), 250);
    });

    test("goes on to a shorter run if it is given a limit", () => {
      const first = timesOf(winningRun(gauntlet)).at(-1);
      assert.ok(timesOf(winningRun(gauntlet, "--work", "200000")).at(-1) < first);
      winningRun(corridor("Short", "P*X"), "--seconds", "0.5");
    });

    test("shows no progress in a pipe, however long it takes", () => {
      winningRun(gauntlet, "--seconds", "1.2");
    });

    test("tells impossible from gave up", () => {
      expectRefusal([corridor("Walled", "P*#X")], 1, /impossible: the portal cannot be reached/);
      expectRefusal([corridor("Jammed", "P*O__X")], 1, /impossible: every way/);
      expectRefusal([corridor("Slow", "P*__X"), "--pace", "5000"], 1, /gave up: .* pace/);
      expectRefusal([gauntlet, "--work", "1"], 1, /gave up: .* limit/);
    });

    test("refuses bad numbers and missing files", () => {
      for (const seconds of ["0", "-1", "nan", "1.2.3", "soon"]) {
        expectRefusal([gauntlet, `--seconds=${seconds}`], 2, /--seconds: .* above 0/);
      }
      expectRefusal([gauntlet, "--pace", "114"], 2, /--pace: .*115/);
      expectRefusal([gauntlet, "--work", "1e6"], 2, /--work: /);
      expectRefusal(["nowhere.cave"], 2, /cannot be read/);
    });
  });
}

test("native and wasm find the same runs", () => {
  for (const cave of [gauntlet, "tests/puzzles/four-cages.cave", "tests/puzzles/rockery.cave"]) {
    const args = ["solve", cave, "--work", "300000"];
    const { stdout } = builds.native(args);
    assert.notEqual(stdout, "");
    assert.equal(builds.wasm(args).stdout, stdout);
  }
});

test("solve reorders a tour that must wait for spirits, to beat the shipped run", () => {
  const cave = "levels/04-restless-spirits.cave";
  const length = (run) =>
    Number(/at (\d+) ms/.exec(builds.native(["verify", cave, run]).stdout)[1]);
  const { stdout } = builds.native(["solve", cave, "--work", "4000000"]);
  assert.ok(length(scratchFile("best.run", stdout)) <= length(cave.replace(".cave", ".run")));
});
