// The page with the real record server: Share, links, ids, and a server named from a static host.
import { startServer } from "../cli/support/server.mjs";
import { newFolder, yams } from "../cli/support/yams.mjs";
import { expectSound } from "./support/checks.mjs";
import { PHONE, tap } from "./support/play.mjs";
import {
  asFile,
  expectTotals,
  expectVerdict,
  frozen,
  pick,
  withWrongScore,
} from "./support/records.mjs";
import { test as base, expect, fileUrl } from "./support/test.mjs";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
  server: async ({}, use) => {
    const server = await startServer();
    await use(server);
    await server.stop();
  },
});

async function deposit(request, server, record) {
  const reply = await request.post(`${server.url}/api/games`, { data: asFile(record).buffer });
  return reply.json();
}

async function loadById(page, reference) {
  await page.getByTestId("game-id").fill(reference);
  await page.getByTestId("load-game").click();
}

async function nameServer(page, address) {
  await page.getByText("Server", { exact: true }).click();
  await page.getByTestId("server").fill(address);
}

test("a console game is uploaded, opened by its link and reviewed under the CSP", async ({
  page,
  server,
}) => {
  const cwd = newFolder();
  yams(["play", "--players", "bot:casual,bot:expert", "--seed", "3", "--out", "game.json"], {
    cwd,
  });
  const { stdout } = yams(["upload", "game.json", "--server", server.url], { cwd });
  const reply = await page.goto(stdout.match(/http\S+/)[0]);
  expect(reply.headers()["content-security-policy"]).toContain("script-src");
  await expectVerdict(page, "valid");
  await page.getByTestId("view-review").click();
  await expect(page.getByTestId("headline")).toContainText("won by");
});

test("storing deposits the file byte for byte, and its link opens it", async ({
  page,
  server,
  request,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(server.url);
  await pick(page, withWrongScore(), "invalid");
  await tap(page, "share", "share-server", "copy-server-link");
  await expect(page.getByText("Copied.")).toBeVisible();
  await expectSound(page);

  const id = await page.getByTestId("share-id").innerText();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${server.url}/?game=${id}`);
  const stored = await request.get(`${server.url}/api/games/${id}`);
  expect(await stored.body()).toEqual(asFile(withWrongScore()).buffer);

  const other = await page.context().newPage();
  await other.goto(`${link}#/record/turns/7`);
  await expectVerdict(other, "invalid");
  await expect(other.getByTestId("round")).toHaveText("7");
});

test("the address names a game for as long as that game is shown", async ({
  page,
  server,
  request,
}) => {
  const { id } = await deposit(request, server, frozen());
  await page.goto(server.url);
  await loadById(page, ` ${id.toUpperCase()} `);
  await expectTotals(page, frozen());
  await expect(page).toHaveURL(`${server.url}/?game=${id}#/record/game`);
  await pick(page, withWrongScore(), "invalid");
  await expect(page).toHaveURL(`${server.url}/#/record/game`);
});

test("an unknown id, a malformed one and a server that is down each have their message", async ({
  page,
  server,
}) => {
  const error = page.getByTestId("server-error");
  await page.goto(`${server.url}/?game=aaaaaaaaaa`);
  await expect(error).toContainText("No game has this id");
  await loadById(page, "../health");
  await expect(error).toContainText("ten letters and digits");
  await server.stop();
  await loadById(page, "aaaaaaaaaa");
  await expect(error).toContainText("does not answer");
  await pick(page, frozen());
  await expect(error).toHaveCount(0);
});

for (const [place, address] of [
  ["a static host", "./"],
  ["file://", fileUrl()],
]) {
  test(`from ${place}, storing asks for a server, which then serves ids too`, async ({
    page,
    server,
  }) => {
    await page.goto(address);
    await pick(page, frozen());
    await tap(page, "share", "share-server");
    await expect(page.getByTestId("server-error")).toContainText("no record server");
    await page.getByTestId("server").first().fill(new URL(server.url).host);
    await page.getByTestId("share-again").click();
    const id = await page.getByTestId("share-id").innerText();

    await page.goto(address);
    await loadById(page, id);
    await expectTotals(page, frozen());
  });
}

test("a whole link loads its game with no server named", async ({ page, server, request }) => {
  const { url } = await deposit(request, server, frozen());
  await page.goto("./");
  await loadById(page, url);
  await expectTotals(page, frozen());
});

test("an address that is no record server's is said to be so", async ({ page, site }) => {
  await page.goto("./");
  await nameServer(page, "ftp://127.0.0.1");
  await loadById(page, "aaaaaaaaaa");
  await expect(page.getByTestId("server-error")).toContainText("not a web address");
  await page.getByTestId("server").fill(`${site.url}css`);
  await page.getByTestId("load-game").click();
  await expect(page.getByTestId("server-error")).toContainText("There is no record server at");
});

test("a page from the server says that it may reach no other", async ({
  browser,
  server,
  site,
}) => {
  // A context of its own, since the usual one fails on the refusal that is wanted here.
  const page = await browser.newPage();
  await page.goto(server.url);
  await nameServer(page, site.url);
  await loadById(page, "aaaaaaaaaa");
  await expect(page.getByTestId("server-error")).toContainText("its own server only");
  await page.close();
});

test("on a phone, a link to no game says so with no scrolling", async ({ page, server }) => {
  await page.setViewportSize(PHONE.viewport);
  await page.goto(`${server.url}/?game=abcdefghij`);
  await expect(page.getByTestId("server-error")).toBeInViewport({ ratio: 1 });
});
