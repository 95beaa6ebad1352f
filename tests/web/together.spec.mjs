// Tables in the page, over plain HTTP as on a local network.
import { readFileSync } from "node:fs";
import { copyOfFrozen } from "../cli/support/database.mjs";
import { startServer } from "../cli/support/server.mjs";
import { lyingServer, move, playOut, sit, stateOf, tableOf } from "../cli/support/tables.mjs";
import { fixture, readJson } from "../cli/support/yams.mjs";
import { expectSound } from "./support/checks.mjs";
import { launchOptions } from "./support/chromium.mjs";
import {
  BOXES,
  dice,
  expectTurn,
  PHONE,
  savedGames,
  score,
  tap,
  verifiedDownload,
} from "./support/play.mjs";
import { test as base, expect } from "./support/test.mjs";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
  server: async ({}, use) => {
    const server = await startServer();
    await use(server);
    await server.stop("SIGKILL");
  },
  otherPhone: async ({ browser }, use) => {
    const context = await browser.newContext({
      ...PHONE,
      locale: "en-GB",
      reducedMotion: "reduce",
    });
    await use(await context.newPage());
    await context.close();
  },
});

test.use({
  ...PHONE,
  launchOptions: {
    ...launchOptions,
    args: [...(launchOptions.args ?? []), "--host-resolver-rules=MAP table.test 127.0.0.1"],
  },
});

async function sitAt(page, link, name) {
  await page.goto(link);
  await page.getByTestId("table-name").fill(name);
  await tap(page, "sit");
  await expect(page.getByTestId("seated").last()).toContainText(name);
}

test("two phones play a game, check its draw, and go on to a rematch", async ({
  page,
  otherPhone,
  server,
}) => {
  await page.goto(`http://table.test:${server.port}/`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await tap(page, "play-together");
  await page.getByTestId("table-name").fill("Ana");
  await expectSound(page);
  await tap(page, "open-table");
  await expect(page.getByTestId("qr-code")).toBeVisible();
  await sitAt(otherPhone, await page.getByTestId("table-link").inputValue(), "<i>Bo</i>");
  await expect(page.getByTestId("seated")).toHaveText([/Ana/, /<i>Bo<\/i>/]);
  await expectSound(page);
  await tap(page, "start");

  await expect(page).toHaveTitle(/Your turn/);
  await expect(otherPhone.getByTestId("others-turn")).toContainText("Ana is playing");
  await expect(otherPhone).not.toHaveTitle(/Your turn/);
  await expect(page.getByTestId(/^(undo|hint|coach-off)$/)).toHaveCount(0);
  await tap(page, "die-0", "roll");
  await expect(otherPhone.getByTestId("news")).toContainText("Ana keeps");
  await expect(page.getByTestId("roll")).toContainText("1 roll left");
  expect(await dice(otherPhone)).toBe(await dice(page));
  await expectSound(otherPhone);
  await page.reload();
  for (const [round, box] of BOXES.entries()) {
    for (const [phone, name] of [
      [page, "Ana"],
      [otherPhone, "<i>Bo</i>"],
    ]) {
      await expectTurn(phone, name, round + 1);
      await score(phone, box);
    }
  }

  await expect(page.getByTestId("draw")).toContainText("The draw is checked");
  expect((await verifiedDownload(page)).text).toBe((await verifiedDownload(otherPhone)).text);
  expect(await savedGames(otherPhone)).toHaveLength(1);
  await tap(otherPhone, "rematch");
  await expect(page.getByTestId("seated")).toHaveCount(2);
});

test("a restarted server costs nothing, not even the move that was on its way", async ({
  page,
  server,
}) => {
  const table = await tableOf(server, [], { open: true });
  await sitAt(page, table.url, "Ana");
  await tap(page, "start");
  await expectTurn(page, "Ana", 1);
  await server.stop("SIGKILL");
  await score(page, "nombre1");
  await expect(page.getByTestId("reconnecting")).toBeVisible();
  const again = await startServer({ db: server.db, args: ["--port", server.port] });
  await expectTurn(page, "Ana", 2);
  await expect(page.getByTestId("reconnecting")).toBeHidden();
  await again.stop();
});

test("My games lists the table that waits first, and a private link moves the seat", async ({
  page,
  otherPhone,
  server,
}) => {
  const waiting = await tableOf(server, ["Bo"], { open: true });
  await sitAt(page, waiting.url, "Ana");
  await move(server, waiting.id, waiting.seats[0], "start");
  const own = await tableOf(server, [], { open: true });
  await sitAt(page, own.url, "Ana");
  await sit(server, own.id, "Cy");
  await tap(page, "start");
  await expectTurn(page, "Ana", 1);
  await page.goto(`${server.url}/#/games`);
  await expect(page.getByTestId("my-table")).toHaveText([/Cy.*Your turn/, /Bo.*Waiting/]);

  await page.getByTestId("my-table").first().click();
  await otherPhone.goto(await page.getByTestId("seat-link").inputValue());
  await expect(otherPhone).toHaveURL(own.url);
  await score(otherPhone, "nombre1");
  await expectTurn(page, "Cy", 1);
  await tap(page, "table-players", "remove-2", "confirm");
  await expectTurn(otherPhone, "Ana", 2);
  expect((await stateOf(server, own.id)).record.players[1].left).toBe(true);
});

test("a latecomer watches, and is told loudly when the server has lied", async ({
  page,
  server,
}) => {
  const liar = await lyingServer(server);
  const table = await tableOf(server, ["Ana"]);
  await page.goto(`${liar.url}/#/table/${table.id}`);
  await expect(page.getByTestId("others-turn")).toContainText("You are watching Ana");
  expect(await dice(page)).toBe("66666");
  await playOut(server, table);
  await expect(page.getByTestId("foul").getByRole("alert")).toContainText("other dice");
  await expectSound(page);
  liar.close();
});

test("a seat of version 1 is taken up", async ({ page }) => {
  const server = await startServer({
    db: copyOfFrozen("schema-2.db"),
    args: ["--table-timeout", "2147483647"],
  });
  const { id } = readJson(fixture("tables/seat-1.json"));
  const stored = readFileSync(fixture("browser/table-1.json"), "utf8");
  await page.addInitScript(
    ([key, seat]) => localStorage.setItem(key, seat),
    [`yams.table.${id}`, stored],
  );
  await page.goto(`${server.url}/#/table/${id}`);
  await score(page, "nombre2");
  await expectTurn(page, "Ana", 3);
  await server.stop();
});

test("on a static host, it says that a table needs a server", async ({ page }) => {
  await page.goto("./#/table");
  await page.getByTestId("table-name").fill("Ana");
  await tap(page, "open-table");
  await expect(page.getByTestId("server-error")).toBeVisible();
  await expect(page.getByTestId("server")).toBeVisible();
});
