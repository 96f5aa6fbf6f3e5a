import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { builds } from "./support.mjs";

for (const [build, rockfall] of Object.entries(builds)) {
  const rows = (at) => rockfall(["forest", "--seed", "7", "--at", at]).stdout.split("\n");

  test(`${build}: forest prints the land around a place`, () => {
    assert.equal(rows("0,0").join("\n"), readFileSync("tests/samples/forest-7.txt", "utf8"));
    assert.deepEqual(rows("0,-1").slice(1, 19), rows("0,0").slice(0, 18));
    assert.deepEqual(rows("-5,2147483647").slice(1, 19), rows("-5,-2147483648").slice(0, 18));
  });

  test(`${build}: forest refuses a place that is none`, () => {
    for (const at of ["3", "3,", "a,b", "1,2,3", "2147483648,0"]) {
      const { status, stderr } = rockfall(["forest", "--seed", "7", "--at", at]);
      assert.equal(status, 2);
      assert.match(stderr, /expected X,Y/);
    }
  });
}
