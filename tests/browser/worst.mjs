// The input that costs the engine most.

/** 64 x 64, with 900 rocks about to fall and 200 demons. The player has a safe gallery at the top. */
export function busiestCave() {
  let state = 1;
  const below = (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
  const rows = Array.from({ length: 64 }, () => Array(64).fill("_"));
  const scatter = (glyph, count, [x, y], [across, down]) => {
    for (let left = count; left > 0; ) {
      const [row, column] = [rows[y + below(down)], x + below(across)];
      if (row[column] !== "_") continue;
      row[column] = glyph;
      left--;
    }
  };
  rows[0] = [..."P".padStart(33, "_").padEnd(62, "_"), "*", "X"];
  rows[1].fill("#");
  for (const row of rows.slice(2)) row[32] = "#";
  scatter("O", 900, [0, 2], [32, 40]);
  scatter("M", 200, [33, 2], [31, 62]);
  return `name: Busiest\ntime: 9999\nneed: 1\n\n${rows.map((row) => row.join("")).join("\n")}\n`;
}

function fingerprint(cave) {
  const rows = cave.split("\n\n")[1].replaceAll("_", " ");
  let hash = 0x811c9dc5;
  for (const byte of Buffer.from(`9999 1\n${rows}`)) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** A saved game in which the player paces to and fro, as fast as is allowed, until time is all but up. */
export function longestRun(cave, lengthMs = 9_999_000) {
  const steps = [];
  for (let ms = 0; ms < lengthMs; ms += 115) steps.push(`${ms} ${"RL"[steps.length % 2]}\n`);
  return (
    `format: rockfall-cave-game\nversion: 1\ncave: own\n\n${cave}--- run\n` +
    `rules: 1\ncave: ${fingerprint(cave)}\nseed: 0\n\n${steps.join("")}`
  );
}
