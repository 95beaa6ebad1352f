import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The system's own Chromium, so that no browser is downloaded. */
function findChromium() {
  const path = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  if (!path) throw new Error("chromium is not on the PATH");
  return path;
}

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
    launchOptions: {
      executablePath: process.env.YAMS_CHROMIUM ?? findChromium(),
      // Chromium's sandbox does not start as root.
      chromiumSandbox: process.getuid() !== 0,
    },
  },
});
