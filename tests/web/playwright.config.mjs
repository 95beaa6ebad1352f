import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.mjs";

export default defineConfig({
  testMatch: "**/*.spec.mjs",
  outputDir: "../../build/playwright",
  reporter: "list",
  fullyParallel: true,
  // Generous, since no test here measures speed.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  use: {
    locale: "en-GB",
    viewport: { width: 1280, height: 900 },
    actionTimeout: 60_000,
    contextOptions: { reducedMotion: "reduce" },
    // Or every test would fetch the page twice. Those of offline play allow them.
    serviceWorkers: "block",
    launchOptions,
  },
});
