// The longest task on the page's main thread at each step of a visit, from Chromium's own trace.
//
// Tasks are timed in the thread's CPU time, which other work on the machine does not add to. Each
// figure is the median over several visits, each in a new browser.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { newFolder, yams } from "../cli/support/yams.mjs";
import { launchOptions } from "../web/support/chromium.mjs";
import { frozen, playedBy } from "../web/support/records.mjs";
import { serveStatic } from "../web/support/static-server.mjs";

const VISITS = 3;
const TARGET_MS = 50;
const SAVED_GAMES = 200;

const click = (testId) => (page) => page.getByTestId(testId).first().click();
const goTo = (hash) => (page) => page.evaluate((hash) => location.assign(hash), hash);

/** From files on disk, since Playwright would decode buffers on the page's main thread. */
function pick(records) {
  const folder = newFolder();
  const paths = records.map((_, index) => join(folder, `${index}.json`));
  for (const [index, path] of paths.entries()) writeFileSync(path, JSON.stringify(records[index]));
  return (page) => page.getByTestId("file-input").setInputFiles(paths);
}

/** Each step's name, its action, and what is on show when it has ended. */
const stepsAt = (url) => [
  ["first load", (page) => page.goto(url), "[data-testid=example]"],
  ["open a record", click("example"), "[data-testid=total-1]"],
  ["turn by turn", click("view-turns"), "[data-testid=round]"],
  ["solve and review", click("view-review"), "[data-testid=chances] svg"],
  ["try again", click("try-again"), ".puzzle-boxes button"],
  [
    "open a record of 16 players",
    pick([playedBy([..."ABCDEFGHIJKLMNOP"])]),
    "[data-testid=total-16]",
  ],
  ["statistics of 20 records", pick(Array(20).fill(frozen())), "[data-testid=statistics]"],
  ["resume round 13 of 16 players", goTo("#/play/crowd"), "[data-testid=die-4]"],
  ["a roll in that game", click("roll"), "[data-testid=die-4]"],
  [`My games, ${SAVED_GAMES} of them`, goTo("#/games"), "[data-testid=statistics]"],
];

/** What the browser holds before the visit. */
function savedGames() {
  const cwd = newFolder();
  const boxes = Array.from({ length: 12 * 16 }, (_, turn) => `keep\nscore ${1 + (turn >> 4)}\n`);
  const players = [..."ABCDEFGHIJKLMNOP"].join();
  yams(["--players", players, "--seed", "1", "--out", "crowd"], { cwd, input: boxes.join("") });
  const finished = Array.from({ length: SAVED_GAMES - 1 }, (_, n) => [n, JSON.stringify(frozen())]);
  const games = [["crowd", readFileSync(join(cwd, "crowd"), "utf8")], ...finished];
  return games.map(([id, value]) => ({ name: `yams.game.${id}`, value }));
}

function longestTask({ traceEvents }) {
  const thread = ({ pid, tid }) => `${pid} ${tid}`;
  const main = new Set(
    traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(thread),
  );
  const tasks = traceEvents.filter((event) => event.name === "RunTask" && main.has(thread(event)));
  if (tasks.length === 0) throw new Error("the trace holds no task");
  return Math.max(...tasks.map(({ tdur = 0 }) => tdur)) / 1000;
}

async function visit(steps, storageState) {
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({
      reducedMotion: "reduce",
      serviceWorkers: "block",
      storageState,
    });
    const times = [];
    for (const [, act, shown] of steps) {
      // Playwright puts a large script of its own in the page, which is not to be timed.
      await page.getByRole("main").count();
      await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
      await act(page);
      await page.waitForFunction((shown) => document.querySelector(shown), shown);
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
      );
      times.push(longestTask(JSON.parse(await browser.stopTracing())));
    }
    return times;
  } finally {
    await browser.close();
  }
}

const site = await serveStatic();
const steps = stepsAt(site.url);
const origin = new URL(site.url).origin;
const storage = { cookies: [], origins: [{ origin, localStorage: savedGames() }] };
const visits = [];
try {
  for (let count = 0; count < VISITS; count++) visits.push(await visit(steps, storage));
} finally {
  site.close();
}
for (const [index, [name]] of steps.entries()) {
  const median = visits.map((times) => times[index]).sort((a, b) => a - b)[VISITS >> 1];
  const share = (median / TARGET_MS).toFixed(2);
  console.log(
    `${name}: longest task ${median.toFixed(1)} ms, ${share}x the target of ${TARGET_MS} ms`,
  );
}
