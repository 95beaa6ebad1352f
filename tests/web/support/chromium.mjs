import { findProgram } from "./programs.mjs";

// The headless shell is the same engine without a browser's own interface, which doubles the work.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

export const launchOptions = {
  executablePath: process.env.YAMS_CHROMIUM ?? findProgram(...NAMES),
  // Chromium's sandbox does not start as root.
  chromiumSandbox: process.getuid() !== 0,
};
