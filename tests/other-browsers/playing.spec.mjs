// On the browser's real clock, in places where neither a late key nor a long one does harm.
import { expect, test } from "./fixtures.mjs";

const CORRIDOR = "name: Corridor\ntime: 9999\nneed: 2\n\n#######\n#P*.*X#\n#######\n";

/** Runs in the page. */
function coloursInPicture() {
  const canvas = document.querySelector("rockfall-game").shadowRoot.querySelector(".picture");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

for (const page of ["index.html", "rockfall.html"]) {
  test(`${page} starts, and paints a cave`, async ({ game }) => {
    await game.open(page);
    expect(await game.state()).toMatchObject({ screen: "title" });
    await game.open(`${page}?cave=first-dig`);
    await expect.poll(() => game.browser.evaluate(coloursInPicture)).toBeGreaterThan(8);
  });
}

test("a cave is won by keyboard, and its record outlasts a reload", async ({ game }) => {
  await game.embed(CORRIDOR);
  await game.pressUntil("ArrowRight", ({ screen }) => screen !== "playing");
  // The event comes with the next frame.
  await expect.poll(() => game.seen()).toMatchObject({ wins: [{ collected: 2 }] });
  const [{ cave, score }] = (await game.seen()).wins;

  await game.reload();
  const progress = await game.browser.evaluate(() => localStorage.getItem("rockfall:progress"));
  expect(progress).toMatch(new RegExp(`^cave ${cave} \\d+ ${score} unaided$`, "m"));
});

test("a reload in mid-cave comes back to the same moment", async ({ game }) => {
  await game.open("index.html?cave=first-dig");
  const start = await game.state();
  await game.pressUntil(
    "ArrowRight",
    ({ x, timeLeftMs }) => x > start.x && timeLeftMs < start.timeLeftMs,
  );
  await game.browser.press("Escape");
  await expect.poll(() => game.state()).toMatchObject({ screen: "paused" });
  const before = await game.state();

  await game.reload();
  expect(await game.state()).toEqual(before);
});
