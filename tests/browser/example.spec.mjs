// What authors are given to copy: the example page, and the manual's rule for a late script.
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, PHONE } from "./fixtures.mjs";
import { GAME, test } from "./hosts.mjs";

test("the example's own cave can be won, and its comment box keeps its keys", async ({
  game,
  page,
}) => {
  await page.goto(`${process.env.SITE}example.html`);
  const states = () =>
    game.element.evaluateAll((all) => all.map(({ state }) => `${state.screen} ${state.collected}`));
  await expect.poll(states).toEqual(["playing 0", "playing 0"]);
  await page.locator("#comment").pressSequentially("was dry");
  await expect(page.locator("#comment")).toHaveValue("was dry");

  await page.locator("[part=screen]").last().click();
  await game.walk("DDRRRR");
  await game.run(1000);
  await game.walk("RRURRRURDDDLDLRR");
  expect(await states()).toEqual(["playing 0", "cleared 4"]);
});

test("the example's article is accessible, light and dark", async ({ page }) => {
  await page.goto(`${process.env.SITE}example.html`);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).exclude("rockfall-game").analyze();
    expect(violations).toEqual([]);
  }
});

const [, RESERVING] = /```css\n(rockfall-game:not\(:defined\).*?)```/s.exec(
  readFileSync("docs/embedding.md", "utf8"),
);

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    test("the manual's rule reserves the room for a late script", async ({ blog, page }) => {
      const games = ["280px", "700px", "100%"].map(
        (width) => `<div style="width: ${width}; max-width: 100%">${GAME}</div>`,
      );
      await blog.show(`<style>${RESERVING}</style>${games.join("")}`);
      const heights = () =>
        page.locator("rockfall-game").evaluateAll((all) => all.map((game) => game.offsetHeight));
      const before = await heights();
      await page.addScriptTag({ url: "/rockfall.js" });
      await expect(page.locator(".cabinet")).toHaveCount(3);
      expect(await heights()).toEqual(before);
    });
  });
}
