import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { builds, scratchFile } from "./support.mjs";

function fnv(text) {
  let hash = 0x811c9dc5;
  for (const byte of Buffer.from(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** Steps and looks at the map, at times that `seed` decides. */
function randomRun(cave, seed) {
  let state = seed;
  const below = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state >>> 8) % count;
  };
  const [, time, need, rows] = /time: (\d+)\nneed: (\d+)\n\n(.*)/s.exec(cave);
  const hash = fnv(`${time} ${need}\n${rows.replaceAll("_", " ")}`);
  let text = `rules: 1\ncave: ${hash}\nseed: ${seed}\n\n`;
  for (let now = 0; now < 20_000; now += 115 + below(200)) {
    text += `${now} ${below(9) === 0 ? `map ${below(900)}` : "URDL"[below(4)]}\n`;
  }
  return text;
}

test("a run replays to one state, twice, in native and in wasm", () => {
  const states = new Set();
  for (const name of ["all-29", "haunt-17", "nursery-11", "rubble-05"]) {
    const [cave] = readFileSync(`tests/conformance/random-${name}.case`, "utf8").split("--- ops");
    for (const seed of [1, 2]) {
      const files = [scratchFile("a.cave", cave), scratchFile("a.run", randomRun(cave, seed))];
      const replays = [builds.native, builds.native, builds.wasm, builds.wasm].map(
        (rockfall) => rockfall(["verify", ...files, "--state"]).stdout,
      );
      assert.match(replays[0], /^(won|unfinished|dead).*\n.*collected.*\n(.+\n){3,}$/);
      assert.equal(new Set(replays).size, 1, name);
      states.add(replays[0]);
    }
  }
  assert.equal(states.size, 8);
});
