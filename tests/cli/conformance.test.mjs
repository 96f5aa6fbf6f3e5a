// Each case holds a cave, some ops, and what the original game made of them.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { builds, scratchFile } from "./support.mjs";

const names = readdirSync("tests/conformance");

for (const [build, rockfall] of Object.entries(builds)) {
  test(`${build}: all 68 conformance cases`, () => {
    assert.equal(names.length, 68);
    for (const name of names) {
      const text = readFileSync(`tests/conformance/${name}`, "utf8");
      const [, cave, seed, ops, expected] = /^(.*)--- ops seed=(\d+)\n(.*)--- trace\n(.*)$/s.exec(
        text,
      );
      const { status, stdout, stderr } = rockfall(
        ["trace", scratchFile("case.cave", cave), "--seed", seed],
        ops,
      );
      assert.deepEqual(
        { name, status, stdout, stderr },
        { name, status: 0, stdout: expected, stderr: "" },
      );
    }
  });
}
