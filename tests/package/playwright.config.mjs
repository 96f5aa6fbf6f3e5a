import { defineConfig } from "@playwright/test";
import browserTests from "../browser/playwright.config.mjs";

export default defineConfig({
  ...browserTests,
  globalSetup: undefined,
  // The tests of one route share an installation, and the routes share the checkout.
  fullyParallel: false,
  workers: 1,
});
