import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { builds, scratchFile } from "./support.mjs";

function generated(rockfall, seed, difficulty) {
  const runFile = scratchFile("generated.run", "");
  const args = ["--seed", seed, "--difficulty", difficulty, "--run", runFile];
  const { status, stdout, stderr } = rockfall(["generate", ...args]);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
  return { cave: stdout, run: readFileSync(runFile, "utf8") };
}

test("generate makes the same cave and run in native and wasm", () => {
  for (const [seed, difficulty] of [
    ["0", "1"],
    ["7", "4"],
    ["20260101", "7"],
    ["4294967295", "10"],
  ]) {
    const native = generated(builds.native, seed, difficulty);
    assert.deepEqual(generated(builds.wasm, seed, difficulty), native);
  }
});

for (const [build, rockfall] of Object.entries(builds)) {
  describe(`generate, ${build}`, () => {
    test("prints a cave, and writes a run that wins it", () => {
      const { cave, run } = generated(rockfall, "1", "6");
      const files = [scratchFile("new.cave", cave), scratchFile("new.run", run)];
      assert.equal(rockfall(["verify", ...files]).status, 0);
      assert.equal(rockfall(["generate", "--seed", "1", "--difficulty", "6"]).stdout, cave);
    });

    test("refuses unusable arguments, and prints no cave", () => {
      const underAFile = `${scratchFile("plain", "")}/new.run`;
      for (const [args, cause] of [
        [["--seed", "1"], /--difficulty is required/],
        [["--difficulty", "1"], /--seed is required/],
        [["--seed", "1", "--difficulty", "0"], /the difficulty/],
        [["--seed", "1", "--difficulty", "11"], /the difficulty/],
        [["--seed", "4294967296", "--difficulty", "1"], /a seed/],
        [["--seed", "1", "--difficulty", "1", "--run", underAFile], /cannot be written/],
      ]) {
        const { status, stdout, stderr } = rockfall(["generate", ...args]);
        assert.deepEqual({ status, stdout }, { status: 2, stdout: "" });
        assert.match(stderr, cause);
      }
    });
  });
}
