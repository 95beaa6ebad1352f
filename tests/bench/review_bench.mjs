// The wait for a review's headline and grades in the page, from the click, against one solve.
//
// Each is the first in a new Chromium, and the best of several rounds.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { root } from "../cli/support/yams.mjs";
import { launchOptions } from "../web/support/chromium.mjs";
import { serveStatic } from "../web/support/static-server.mjs";

const ROUNDS = 5;

/** The milliseconds that `timed` reports from a page that `open` has made ready. */
async function inNewBrowser(open, timed) {
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({ reducedMotion: "reduce", serviceWorkers: "block" });
    await open(page);
    // A browser that has just started is still busy.
    await page.waitForTimeout(1000);
    return await page.evaluate(timed);
  } finally {
    await browser.close();
  }
}

const openModule = (page) => page.addScriptTag({ path: join(root, "build/wasm/yams.js") });

async function solve() {
  const core = await globalThis.createYams();
  const start = performance.now();
  core.call("solve", { rules: "yams" });
  return performance.now() - start;
}

const site = await serveStatic();

async function openExample(page) {
  await page.goto(site.url);
  await page.getByTestId("example").click();
  await page.getByTestId("view-review").waitFor();
}

const review = () =>
  new Promise((done) => {
    const start = performance.now();
    new MutationObserver(() => {
      if (document.querySelector("[data-testid=headline]")) done(performance.now() - start);
    }).observe(document.body, { childList: true, subtree: true });
    document.querySelector("[data-testid=view-review]").click();
  });

let [solving, waiting] = [Infinity, Infinity];
try {
  for (let round = 0; round < ROUNDS; round++) {
    solving = Math.min(solving, await inNewBrowser(openModule, solve));
    waiting = Math.min(waiting, await inNewBrowser(openExample, review));
  }
} finally {
  site.close();
}
const ratio = (waiting / solving).toFixed(2);
console.log(
  `review's headline: ${waiting.toFixed(0)} ms, ${ratio}x a solve of ${solving.toFixed(0)} ms (target: 1.5x)`,
);
