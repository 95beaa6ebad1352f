// The address is what is on screen: Back, Forward, reloads, and links as people paste them.
import { startServer } from "../cli/support/server.mjs";
import { fixture, readJson } from "../cli/support/yams.mjs";
import { expectSound, SETTINGS } from "./support/checks.mjs";
import { asFile, drop, expectTotals, frozen, open, paste, pick } from "./support/records.mjs";
import { serveStatic } from "./support/static-server.mjs";
import { test as base, expect, fileUrl } from "./support/test.mjs";

const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
    async ({}, use) => {
      const server = await startServer();
      const deposit = async (kind) => {
        const body = asFile(frozen(kind)).buffer;
        return (await (await fetch(`${server.url}/api/games`, { method: "POST", body })).json()).id;
      };
      const [first, second] = [await deposit("yams"), await deposit("yahtzee")];
      await use({ url: server.url, port: new URL(server.url).port, first, second });
      await server.stop();
    },
    { scope: "worker" },
  ],
});

async function load(page, reference) {
  await page.getByTestId("game-id").fill(reference);
  await page.getByTestId("load-game").click();
}

const toMyGames = (page) => page.getByRole("link", { name: "My games" }).click();
const expectMyGames = (page) =>
  expect(page.getByRole("heading", { level: 1 })).toHaveText("My games");

test("Back and Forward go between a link's game and the other screens", async ({
  page,
  server,
}) => {
  await page.goto(`${server.url}/?game=${server.first}`);
  await expectTotals(page, frozen());
  await toMyGames(page);
  await expect(page).toHaveURL(`${server.url}/#/games`);
  await page.goBack();
  await expectTotals(page, frozen());
  await expect(page).toHaveURL(`${server.url}/?game=${server.first}#/record/game`);
  await page.goForward();
  await expectMyGames(page);
  await page.goBack();
  await page.getByRole("link", { name: "Yam’s" }).click();
  await expect(page.getByTestId("new-game")).toHaveClass(/primary/);
  await expect(page).toHaveURL(`${server.url}/#/`);
});

test("each entry of the history has its own record", async ({ page, server }) => {
  await page.goto(`${server.url}/?game=${server.first}`);
  await expectTotals(page, frozen());
  await load(page, server.second);
  await expectTotals(page, frozen("yahtzee"));
  await pick(page, frozen("yatzy"));
  await page.getByTestId("view-turns").click();
  await page.reload();
  for (const [kind, query] of [
    ["yatzy", ""],
    ["yahtzee", `?game=${server.second}`],
    ["yams", `?game=${server.first}`],
  ]) {
    await page.goBack();
    await expectTotals(page, frozen(kind));
    await expect(page).toHaveURL(`${server.url}/${query}#/record/game`);
  }
});

for (const [place, address] of [
  ["a static host", "./"],
  ["file://", fileUrl()],
]) {
  test(`on ${place}, a pasted link survives a reload and a new tab`, async ({ page, server }) => {
    await page.goto(address);
    await paste(page, `${server.url}/?game=${server.first}`);
    await expectTotals(page, frozen());
    await page.reload();
    await expectTotals(page, frozen());
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await expectTotals(tab, frozen());
  });
}

test("statistics survive a reload, and a look at one of their games", async ({ page }) => {
  await page.goto("./");
  await drop(page, { "a.json": JSON.stringify(frozen()), "b.json": JSON.stringify(frozen()) });
  await page.getByTestId("verdicts-csv").waitFor();
  await page.reload();
  await page.getByRole("button", { name: "b.json" }).click();
  await expectTotals(page, frozen());
  await page.goBack();
  await expect(page.getByTestId("player-stats")).toHaveCount(2);
});

test("the entries of a history of format 1 still open", async ({ page }) => {
  const entries = readJson(fixture("browser/history-1.json"));
  const reloadAt = async (hash) => {
    await page.evaluate(
      ([state, hash]) => history.pushState(state, "", hash),
      [entries[hash], hash],
    );
    await page.reload();
  };
  await page.goto("./");
  await reloadAt("#/record/game");
  await expect(page.getByTestId("total-1")).toHaveText("25");
  await reloadAt("#/stats");
  await expect(page.getByTestId("skipped")).toContainText("table.json");
  await expect(page.getByTestId("cut-off")).toContainText("export.json");
});

test("the address of a file, in another tab, says that it holds none", async ({ page }) => {
  await open(page, frozen());
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await expect(tab.getByTestId("missing")).toContainText("Open them again");
});

test("a link names its own server, whatever was typed before", async ({ page, server, site }) => {
  await page.addInitScript((named) => localStorage.setItem("yams.server", named), site.url);
  await page.goto(`${server.url}/?game=${server.first}`);
  await expectTotals(page, frozen());
  await page.goto("./");
  await load(page, `127.0.0.1:${server.port}/?game=${server.second}`);
  await expectTotals(page, frozen("yahtzee"));
});

test("a static host's link means the server that was named on it", async ({ page, server }) => {
  await page.addInitScript((named) => localStorage.setItem("yams.server", named), server.url);
  await page.goto(`./?game=${server.first}`);
  await expectTotals(page, frozen());
  expect(new URL(page.url()).searchParams.get("server")).toBe(`${server.url}/`);
});

test("links are taken as people paste them", async ({ page, server: { url, port, first } }) => {
  await page.goto("./");
  for (const text of [
    `127.0.0.1:${port}?game=${first}`,
    `${url}/index.html?utm_source=mail&game=${first.toUpperCase()}&fbclid=x`,
    `Look at my game (${url}/?game=${first}).\nSee you!`,
    `<${url}/?a=1&amp;game=${first}>`,
    `${url}/api/games/${first}`,
  ]) {
    await paste(page, text);
    await expectTotals(page, frozen());
    await page.goBack();
    await expect(page.getByTestId("verdict")).toHaveCount(0);
  }
  await page.getByText("Paste a record’s text").click();
  await page.getByLabel("The record, in JSON").fill(`${url}/?game=${first}#/record/turns/7`);
  await page.getByTestId("open-pasted").click();
  await expect(page.getByTestId("round")).toHaveText("7");
});

test("a game that came from a server is shared with no upload", async ({ page, server }) => {
  const link = `${server.url}/?game=${server.first}`;
  const methods = new Set();
  page.on("request", (request) => methods.add(request.method()));
  await page.goto("./");
  await load(page, link);
  await page.getByTestId("share").click();
  await expect(page.getByTestId("server-link")).toHaveValue(link);
  expect([...methods]).toEqual(["GET"]);
});

test("a reply that the browser withholds is not a server that is down", async ({ page }) => {
  const other = await serveStatic();
  await page.goto("./");
  await load(page, `${other.url}?game=aaaaaaaaaa`);
  await expect(page.getByTestId("server-error")).toContainText("The browser blocked the reply");
  other.close();
  await page.getByTestId("load-game").click();
  await expect(page.getByTestId("server-error")).toContainText("does not answer");
});

test("a page on HTTPS takes the loopback for HTTP, and says what it may not reach", async ({
  browser,
  server,
  site,
}) => {
  // Every request is answered here, so none leaves the browser.
  const page = await browser.newPage({
    ...SETTINGS["a phone, dark, in French"],
    serviceWorkers: "block",
  });
  await page.route("**", async (route) => {
    const { origin, pathname } = new URL(route.request().url());
    const source = {
      "https://page.test": site.url,
      [`http://localhost:${server.port}`]: `${server.url}/`,
    }[origin];
    if (!source) return route.abort();
    return route.fulfill({ response: await route.fetch({ url: source + pathname.slice(1) }) });
  });
  await page.goto("https://page.test/");
  await load(page, `http://table.test:3000/?game=${server.first}`);
  await expect(page.getByTestId("server-error")).toContainText("Le navigateur a bloqué");
  await expect(page.getByTestId("open-on-server")).toHaveAttribute(
    "href",
    `http://table.test:3000/?game=${server.first}`,
  );
  await expectSound(page);
  await load(page, `localhost:${server.port}/?game=${server.first}`);
  await expectTotals(page, frozen());
  await page.close();
});
