import { defineConfig } from "@playwright/test";

import { launchOptions } from "./e2e/support/chromium";

export default defineConfig({
  testDir: "e2e",
  // Runs that share a checkout must not delete each other's results.
  outputDir: process.env.EVE_RESULTS ?? "test-results",
  globalSetup: "./e2e/support/instance.ts",
  // All tests share one Home Assistant.
  workers: 1,
  forbidOnly: !!process.env.CI,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions: launchOptions(),
    locale: "en-GB",
    timezoneId: "UTC",
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
    // Home Assistant's would fetch the whole frontend, and reload the page once it has.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
  projects: [
    { name: "panel", testMatch: "*.spec.ts" },
    ...(process.env.EVE_FIRST_USE ? [{ name: "first-use", testMatch: "first-use.ts" }] : []),
    ...(process.env.EVE_SCREENSHOTS ? [{ name: "screenshots", testMatch: "screenshots.ts" }] : []),
  ],
});
