const OFFSETS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

/** Real touch events, sent through the browser's input pipeline. */
export async function touchscreen(page) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  return {
    down: (...points) => send("touchStart", ...points),
    move: (...points) => send("touchMove", ...points),
    up: () => send("touchEnd"),
    cancel: () => send("touchCancel"),
  };
}

/** A function from a step's letter to a point `reach` of the way across a part from its middle. */
export async function pointsOn(page, part, reach = 0.3) {
  const { x, y, width, height } = await page.locator(`[part=${part}]`).boundingBox();
  return (letter) => {
    const [across, down] = OFFSETS[letter] ?? [0, 0];
    return { x: x + width * (0.5 + across * reach), y: y + height * (0.5 + down * reach) };
  };
}
