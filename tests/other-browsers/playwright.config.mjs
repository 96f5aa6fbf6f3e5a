import { defineConfig } from "@playwright/test";

// Playwright only runs the tests here. It can drive no Firefox or WebKit but its own patched ones.
export default defineConfig({
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 60_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  projects: [{ name: "firefox" }, { name: "webkit" }],
});
