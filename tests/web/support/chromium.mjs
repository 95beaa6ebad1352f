import { findProgram } from "./programs.mjs";

export const launchOptions = {
  executablePath:
    process.env.YAMS_CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome"),
  // Chromium's sandbox does not start as root.
  chromiumSandbox: process.getuid() !== 0,
};
