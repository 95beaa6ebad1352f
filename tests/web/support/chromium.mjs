// The system's own Chromium, so that no browser is downloaded.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function findChromium() {
  const path = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  if (!path) throw new Error("chromium is not on the PATH");
  return path;
}

export const launchOptions = {
  executablePath: process.env.YAMS_CHROMIUM ?? findChromium(),
  // Chromium's sandbox does not start as root.
  chromiumSandbox: process.getuid() !== 0,
};
