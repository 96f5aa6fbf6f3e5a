import { expect } from "./fixtures.mjs";
import { SCRIPT, SMALL_CAVE, test } from "./hosts.mjs";

const inline = (cave) =>
  `<rockfall-game>\n  <script type="text/plain">\n${cave.replace(/^/gm, "    ")}</script>\n</rockfall-game>`;
const BY_SRC = `${SCRIPT}<rockfall-game src="my.cave"></rockfall-game>`;

async function expectToWin(game) {
  await game.element.focus();
  await game.walk("RR");
  await game.expectState({ screen: "cleared", lives: null });
}

test("a cave by `src`, as Windows saves it", async ({ game, blog }) => {
  blog.files.set("/my.cave", { body: `\ufeff${SMALL_CAVE.replaceAll("\n", "\r\n")}` });
  await blog.show(BY_SRC);
  await expectToWin(game);
});

test("an indented cave in the page, whose words stay text", async ({ game, blog, page }) => {
  await blog.show(
    SCRIPT + inline(`hint: <img src=x> & co\n${SMALL_CAVE.replace("Small", "<i>A</i>")}`),
  );
  await expect(page.locator(".banner")).toHaveText("<i>A</i> <img src=x> & co");
  await expectToWin(game);
});

const bad = {
  missing: [{ status: 404 }, "the server answered 404"],
  faulty: [{ body: SMALL_CAVE.replace("*", "?") }, 'line 6, column 3: unknown glyph "?"'],
  "too long": [{ body: "é".repeat(3_000_000) }, "at most 64 KiB"],
  "in Latin-1": [{ body: Buffer.from(SMALL_CAVE.replace("Small", "Café"), "latin1") }, "not UTF-8"],
  unreachable: [{ status: 302, headers: { location: "/my.cave" } }, "could not be fetched"],
};
for (const [name, [file, cause]] of Object.entries(bad)) {
  test(`a cave that is ${name} shows its cause`, async ({ game, blog, page, expected }) => {
    expected.push(/Failed to load resource/);
    blog.files.set("/my.cave", file);
    await blog.show(BY_SRC);
    await expect(page.getByRole("alert")).toContainText(cause);
    const message = await page.getByRole("alert").textContent();
    expect(message).toMatch(/^my.cave cannot be played: /);
    expect(await game.events()).toEqual([["error", { message }]]);
  });
}

test("a changed attribute or text takes effect, and the last change wins", async ({
  game,
  blog,
  page,
}) => {
  blog.files.set("/my.cave", { body: SMALL_CAVE.replace("60", "70") });
  await blog.show(SCRIPT + inline(SMALL_CAVE));
  const after = async (change, timeLeftMs) => {
    await game.element.evaluate(change);
    await expect.poll(() => game.state()).toMatchObject({ timeLeftMs });
  };
  await after(
    ({ firstElementChild: script }) =>
      script.firstChild.replaceData(script.text.indexOf("60"), 2, "50"),
    50_000,
  );
  await after((element) => element.setAttribute("src", "my.cave"), 70_000);
  await after((element) => {
    element.replaceChildren();
    element.setAttribute("src", "my.cave?again");
    element.removeAttribute("src");
    element.setAttribute("cave", "first-dig");
  }, 240_000);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("the menu copies code that embeds the same cave", async ({ game, blog, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  blog.files.set("/my.cave", { body: `hint: </script><!--\n${SMALL_CAVE}` });
  await blog.show(BY_SRC);
  const { cave } = await game.state();
  for (const name of ["Pause", "Settings", "Copy embed code"]) await game.click(name);
  await expect(page.locator(".notice")).toContainText("Copied");
  await blog.show(await page.evaluate(() => navigator.clipboard.readText()));
  await game.expectState({ cave });
  await expectToWin(game);
});
