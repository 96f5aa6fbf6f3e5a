// The site as an app: installed, offline, and from one release to the next.
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serveSite } from "../../scripts/lib/serve.ts";
import { test as base, expect } from "./fixtures.mjs";
import { buildRelease, kept, releasesIn, update } from "./releases.mjs";

const test = base.extend({
  /** A server of the test's own, which starts with a copy of the site. */
  host: async ({ origins }, use, { outputDir }) => {
    const path = (name = "") => join(outputDir, "site", name);
    cpSync("dist", path(), { recursive: true });
    const { server, address } = await serveSite(0, path());
    origins.push(address);
    const stop = () => server.close().closeAllConnections();
    await use({ address, path, stop });
    stop();
  },
});

const cacheNames = (page) => page.evaluate(() => caches.keys());

async function visit(game, address) {
  await game.open(address);
  await kept(game.page);
}

test("Chromium finds it installable", async ({ playwright, launchOptions }, { outputDir }) => {
  // A private window, as the other tests have, can install nothing.
  const context = await playwright.chromium.launchPersistentContext(outputDir, {
    ...launchOptions,
    channel: "chromium",
  });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  const objectionsTo = async (name) => {
    await page.goto(process.env.SITE + name);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    return installabilityErrors.map(({ errorId }) => errorId);
  };
  expect(await objectionsTo("rockfall.html")).toContain("no-manifest");
  expect(await objectionsTo("index.html")).toEqual([]);
  expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
  await context.close();
});

test("after one visit it plays offline, by any of its addresses", async ({ game, host }) => {
  await visit(game, `${host.address}?muted`);
  host.stop();
  for (const name of ["", "index.html", "?cave=egg-hunt", "index.html?cave=first-dig#top"]) {
    await game.open(host.address + name);
  }
  await game.walk("R");
  await game.expectState({ cave: "first-dig", x: 3 });
});

test("a new release waits for the next visit", async ({ game, host, page }) => {
  await buildRelease(host.path(), "old");
  await visit(game, host.address);
  await game.open(`${host.address}?cave=first-dig`);
  await game.walk("R");

  await buildRelease(host.path(), "new");
  expect(await update(page)).toBe("activated");
  await game.walk("R");
  await game.expectState({ screen: "playing", x: 4 });
  expect(await releasesIn(page)).toEqual(["old", "old"]);

  host.stop();
  await game.open(host.address);
  expect(await releasesIn(page)).toEqual(["new", "new"]);
});

test("visits alone bring a new release, and never half of one", async ({ game, host, page }) => {
  await buildRelease(host.path(), "old");
  await visit(game, host.address);
  await buildRelease(host.path(), "new");
  const visitAgain = async () => {
    await game.open(host.address);
    const [ofPage, ofScript] = await releasesIn(page);
    expect(ofScript).toBe(ofPage);
    return ofPage;
  };
  await expect.poll(visitAgain, { timeout: 60_000, intervals: [3000] }).toBe("new");
});

for (const late of ["index.html", "rockfall.js"]) {
  test(`a release is refused until its ${late} is there`, async ({
    game,
    host,
    page,
    expected,
  }) => {
    expected.push(/integrity|another release|Failed to fetch/);
    await buildRelease(host.path(), "old");
    await visit(game, host.address);
    await buildRelease(host.path("next"), "new");
    const upload = (filter) => cpSync(host.path("next"), host.path(), { recursive: true, filter });
    upload((file) => !file.endsWith(late));
    expect(await update(page)).toBe("redundant");
    await game.open(host.address);
    expect(await releasesIn(page)).toEqual(["old", "old"]);

    upload(() => true);
    await expect.poll(() => update(page)).toBe("activated");
    await game.open(host.address);
    expect(await releasesIn(page)).toEqual(["new", "new"]);
  });
}

test("a copy clears its own old releases, and not a sub-folder's", async ({ game, host, page }) => {
  await buildRelease(host.path("inner"), "inner");
  await visit(game, host.address);
  await visit(game, `${host.address}inner/`);
  await game.open(host.address);
  for (const name of ["second", "third"]) {
    await buildRelease(host.path(), name);
    await update(page);
  }
  expect(await cacheNames(page)).toHaveLength(3);
  host.stop();
  await game.open(`${host.address}inner/?cave=first-dig`);
  expect(await releasesIn(page)).toEqual(["inner", "inner"]);
});

test("other pages in its folder, and their script, are left to the server", async ({
  game,
  host,
  page,
}) => {
  await visit(game, host.address);
  const answers = [];
  page.on("response", (response) => answers.push([response.url(), response.fromServiceWorker()]));
  await page.goto(`${host.address}example.html`);
  expect(answers).toContainEqual([`${host.address}example.html`, false]);
  expect(answers).toContainEqual([`${host.address}rockfall.js`, false]);
});

test("taken off the server, it makes way for what replaced it", async ({
  game,
  host,
  page,
  expected,
}) => {
  expected.push(/404/);
  await visit(game, host.address);
  rmSync(host.path("rockfall-worker.js"));
  writeFileSync(host.path("index.html"), "<title>Something else</title>");
  await expect(async () => {
    await page.goto(host.address);
    expect(await page.title()).toBe("Something else");
  }).toPass({ timeout: 30_000 });
  await expect.poll(() => cacheNames(page)).toEqual([]);
});

test.describe("registration", () => {
  /** Runs in the page: notes what was on the screen at each call. */
  function watchRegistering() {
    window.registered = [];
    const { register } = ServiceWorkerContainer.prototype;
    ServiceWorkerContainer.prototype.register = function (...args) {
      registered.push(document.querySelector("rockfall-game")?.state.screen);
      return register.apply(this, args);
    };
  }

  /** Waits as long as the page would take to get round to it. */
  function registeredIn(frame) {
    return frame.evaluate(async () => {
      await document.querySelector("rockfall-game").ready;
      await navigator.serviceWorker.getRegistration();
      await navigator.serviceWorker.getRegistration();
      return registered;
    });
  }

  test.beforeEach(({ context }) => context.addInitScript(watchRegistering));

  test("is by index.html alone, after the first frame", async ({ game, host, page }) => {
    cpSync(host.path("index.html"), host.path("renamed.html"));
    cpSync(host.path("rockfall.html"), host.path("lone/index.html"));
    writeFileSync(
      host.path("frame.html"),
      '<link rel="icon" href="data:,"><iframe src="./"></iframe>',
    );
    for (const name of ["example.html", "rockfall.html", "lone/", "renamed.html", "frame.html"]) {
      await page.goto(host.address + name);
      expect(await registeredIn(page.frames().at(-1)), name).toEqual([]);
    }
    await game.open(host.address);
    expect(await registeredIn(page)).toEqual(["title"]);
  });

  test("does not displace the site's own worker", async ({ game, host, page }) => {
    writeFileSync(host.path("theirs.js"), "");
    await page.goto(`${host.address}example.html`);
    await page.evaluate(() => navigator.serviceWorker.register("theirs.js").then(() => {}));
    await game.open(host.address);
    expect(await registeredIn(page)).toEqual([]);
  });

  for (const [fault, script] of Object.entries({
    "is missing": "delete Navigator.prototype.serviceWorker",
    throws: "Object.defineProperty(navigator, 'serviceWorker', { get() { throw new Error() } })",
    "is refused": "navigator.serviceWorker.register = () => Promise.reject(new Error())",
    "never ends": "navigator.serviceWorker.register = () => new Promise(() => {})",
  })) {
    test(`that ${fault} does not stop the game`, async ({ game, page }) => {
      await page.addInitScript(script);
      await game.open("?cave=first-dig");
      await game.walk("R");
      await game.expectState({ x: 3 });
    });
  }
});
