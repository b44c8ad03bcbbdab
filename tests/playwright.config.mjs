import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "./support/browsers.mjs";

export default defineConfig({
  testDir: "browser",
  forbidOnly: Boolean(process.env.CI),
  // Nothing here is a test of speed, so the limits allow for a slow and busy machine.
  timeout: 180_000,
  expect: { timeout: 45_000 },
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  use: {
    launchOptions: CHROMIUM,
    actionTimeout: 45_000,
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
    // The tests of offline use and updates allow it.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
