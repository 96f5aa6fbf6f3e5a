import { expect } from "./fixtures.mjs";

export const CORRIDOR = "name: Corridor\ntime: 60\nneed: 1\n\n#######\n#P.*.X#\n#######\n";

export async function caveText(game) {
  await game.click("Details");
  const text = await game.frame.getByLabel("The cave as text").inputValue();
  await game.click("Back");
  return text;
}

export async function rowsOf(game) {
  return (await caveText(game)).split("\n\n")[1].trimEnd().split("\n");
}

/** Sends the text as a paste or as a dropped file. */
export async function bring(game, text, how = "paste", where = "[part=screen]") {
  await game.frame.locator(where).evaluate(
    (target, [contents, type]) => {
      const data = new DataTransfer();
      if (type === "drop") data.items.add(new File([contents], "dropped.cave"));
      else data.setData("text/plain", contents);
      const event = new Event(type, { bubbles: true, composed: true, cancelable: true });
      target.dispatchEvent(Object.assign(event, { clipboardData: data, dataTransfer: data }));
    },
    [text, how],
  );
  await game.run(0);
}

/** Lets frames and the engine's thinking go on until that element has that text. */
export async function expectSoon(game, selector, text) {
  await expect(async () => {
    await game.run(500);
    await expect(game.frame.locator(selector)).toContainText(text, { timeout: 50 });
  }).toPass();
}

/** A function from a cell to its place in the window, for a cave that is not zoomed. */
export async function cellsOf(game, across, down) {
  const { x, y, width, height } = await game.frame.locator("[part=screen]").boundingBox();
  const side = Math.min(96, Math.floor(Math.min((width - 8) / across, (height - 8) / down)));
  return (column, row) => ({
    x: x + width / 2 + (column + 0.5 - across / 2) * side,
    y: y + height / 2 + (row + 0.5 - down / 2) * side,
  });
}

/** Presses a button that copies something, and returns what it offers. */
export async function copied(game, button) {
  await game.click(button);
  const box = game.frame.getByLabel("Text to copy");
  await expect(box).toBeVisible();
  const text = await box.inputValue();
  await game.click("OK");
  return text;
}
