// The solver in Chromium against the native program's best path, one thread each, in one run.
//
// "First" is what a user waits for: a new browser, whose first solve also compiles the kernel.
// "Later" is a new instance of the module in that browser. Each time is the best of several rounds.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { root, yams } from "../cli/support/yams.mjs";
import config from "../web/playwright.config.mjs";

const ROUNDS = 5;
const TRIES_IN_A_ROUND = 3;
const module = process.env.YAMS_MODULE ?? join(root, "build/wasm/yams.js");

const solveNatively = () => JSON.parse(yams(["solve", "--threads", "1", "--json"]).stdout);

const solveIn = (page) =>
  page.evaluate(async () => {
    const core = await globalThis.createYams();
    const start = performance.now();
    const { expected } = core.call("solve", { rules: "yams" });
    return { expected, seconds: (performance.now() - start) / 1000 };
  });

const runs = { native: [], first: [], later: [] };
for (let round = 0; round < ROUNDS; round++) {
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ path: module });
    // A browser that has just started is still busy.
    await page.waitForTimeout(1000);
    runs.first.push(await solveIn(page));
    for (let i = 0; i < TRIES_IN_A_ROUND; i++) {
      runs.later.push(await solveIn(page));
      runs.native.push(solveNatively());
    }
  } finally {
    await browser.close();
  }
}

const [{ expected, isa }] = runs.native;
if ([...runs.first, ...runs.later].some((run) => run.expected !== expected)) {
  throw new Error("the module and the program disagree");
}
const best = (name) => 1000 * Math.min(...runs[name].map(({ seconds }) => seconds));
console.log(`yams table, native ${isa}: ${best("native").toFixed(1)} ms`);
for (const name of ["first", "later"]) {
  const ratio = (best(name) / best("native")).toFixed(2);
  console.log(
    `yams table, Chromium, ${name} solve: ${best(name).toFixed(1)} ms, ${ratio}x native (target: 4x at most)`,
  );
}
