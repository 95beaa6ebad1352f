// The installed app. The network is cut by stopping the test's own server.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { startServer } from "../cli/support/server.mjs";
import { newFolder } from "../cli/support/yams.mjs";
import {
  BOXES,
  begin,
  expectTurn,
  savedGames,
  score,
  scoreRounds,
  tap,
  verifiedDownload,
} from "./support/play.mjs";
import { serveStatic, webFolder } from "./support/static-server.mjs";
import { expect, test } from "./support/test.mjs";

test.use({ serviceWorkers: "allow" });

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const cacheNames = (page) => page.evaluate(() => caches.keys());

/** A copy of the page on a host of its own, and a way to publish another release there. */
async function ownSite() {
  const folder = newFolder();
  cpSync(webFolder, folder, { recursive: true, filter: (path) => !path.endsWith("node_modules") });
  const edit = (name, change) =>
    writeFileSync(join(folder, name), change(readFileSync(join(folder, name), "utf8")));
  const publish = (cacheName) => {
    const name = cacheName.split(" ").at(-1);
    edit("dist/app.js", (script) => `${script}\nwindow.release = "next";`);
    edit("dist/offline.js", (script) => script.replace(name, "next"));
  };
  return { ...(await serveStatic(folder)), folder, publish };
}

test("after one visit, a whole game is played with no network", async ({ page }) => {
  const site = await serveStatic();
  await page.goto(site.url);
  await controlled(page);
  site.close();

  await begin(page, { address: site.url, players: ["Léa"], choices: ["coach-hints"] });
  await tap(page, "hint");
  await expect(page.getByTestId("announcement")).toContainText("Best:");
  await scoreRounds(page, BOXES, 1);
  expect((await verifiedDownload(page)).report.finished).toBe(true);
  await page.goto(`${site.url}2048.html`);
  await expect(page.getByTestId("board")).toBeVisible();
});

test("Our rules opens with no network, though it was never opened before", async ({ page }) => {
  const site = await serveStatic();
  await page.goto(site.url);
  await controlled(page);
  site.close();

  await tap(page, "our-rules", "preset-yams", "add-down");
  await expect(page.getByTestId("rules-column")).toHaveCount(2);
});

test("a new release replaces the old one, and the game goes on", async ({ page }) => {
  const site = await ownSite();
  await begin(page, { address: site.url });
  await controlled(page);
  await score(page, "chance");
  const before = await savedGames(page);

  site.publish((await cacheNames(page))[0]);
  await page.reload();
  await expect.poll(() => cacheNames(page)).toEqual([expect.stringMatching(/ next$/)]);
  site.close();
  await page.reload();
  await expectTurn(page, "Basile", 1);
  expect(await page.evaluate(() => window.release)).toBe("next");
  expect(await savedGames(page)).toEqual(before);
});

test("a release that does not arrive whole leaves the old one in place", async ({ page }) => {
  const site = await ownSite();
  await begin(page, { address: site.url });
  await controlled(page);
  site.publish((await cacheNames(page))[0]);
  rmSync(join(site.folder, "dist/whole.js"));
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && installing.state !== "redundant") await new Promise(requestAnimationFrame);
  });
  site.close();
  await page.reload();
  await expectTurn(page, "Léa", 1);
  expect(await page.evaluate(() => window.release)).toBeUndefined();
});

test("under yams serve it can be installed, and never keeps the API's replies", async ({
  page,
}) => {
  const server = await startServer();
  const health = () =>
    page.evaluate(() =>
      fetch("api/health").then(
        ({ status }) => status,
        () => "failed",
      ),
    );
  await page.goto(server.url);
  await controlled(page);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // A test's browser profile is a private one, which is no fault of the page's.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  expect(await health()).toBe(200);

  await server.stop();
  await page.reload();
  await tap(page, "new-game", "start");
  await expectTurn(page, "Player 1", 1);
  expect(await health()).toBe("failed");
});

test("all that it keeps but for the weights comes to 600 KB or less, gzipped", async ({
  page,
  request,
}) => {
  await page.goto("./");
  await controlled(page);
  const urls = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url);
  });
  let total = 0;
  for (const url of [
    ...urls.filter((url) => !url.includes(".weights")),
    "sw.js",
    "dist/offline.js",
  ]) {
    total += gzipSync(await (await request.get(url)).body()).length;
  }
  expect(urls.join()).toContain("whole.js");
  expect(urls.join()).toContain("editor.js");
  expect(total).toBeLessThanOrEqual(600_000);
});
