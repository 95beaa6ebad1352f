// The system's Firefox, headless, through WebDriver BiDi. It needs no driver program.
import puppeteer from "puppeteer-core";
import { environment, newFolder } from "../../cli/support/yams.mjs";
import { findProgram } from "../support/programs.mjs";

/** Returns the driver that tab.mjs describes. */
export async function launchFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    env: environment(newFolder()),
    extraPrefsFirefox: { "ui.prefersReducedMotion": 1 },
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    resize: (size) => page.setViewport(size),
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (action, ...args) => page.evaluate(action, ...args),
    clickAt: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    upload: async (selector, path) => (await page.$(selector)).uploadFile(path),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
