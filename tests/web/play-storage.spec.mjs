// Reloads, tabs, failing storage, and games that travel between the console and the page.
import { readFileSync } from "node:fs";
import { fixture, readJson } from "../cli/support/yams.mjs";
import {
  BOXES,
  begin,
  dice,
  expectTurn,
  fillStorage,
  PHONE,
  playedInConsole,
  savedGames,
  score,
  scoreRounds,
  tap,
  undated,
  verifiedDownload,
  withStorage,
} from "./support/play.mjs";
import { open } from "./support/records.mjs";
import { downloadFrom, expect, test } from "./support/test.mjs";

test.use(PHONE);

const SOLO = { players: ["Léa"] };
const turnsIn = (text) => JSON.parse(text).rounds.flatMap(({ results }) => results);
const boxesIn = (text) => turnsIn(text).map(({ challenge }) => challenge);

/** A second tab on the same game. A deaf one is never told of changes, like a frozen tab. */
async function secondTab(page, { deaf = false } = {}) {
  const tab = await page.context().newPage();
  if (deaf) {
    await tab.addInitScript(() =>
      addEventListener("storage", (event) => event.stopImmediatePropagation()),
    );
  }
  await tab.goto(page.url());
  await expect(tab.getByTestId("turn")).toBeVisible();
  return tab;
}

test("a reload resumes at the same roll, and the game goes on to its end", async ({ page }) => {
  await begin(page);
  await scoreRounds(page, BOXES.slice(0, 6));
  await tap(page, "die-4", "roll");
  const faces = await dice(page);
  await page.reload();
  await expectTurn(page, "Léa", 7);
  expect(await dice(page)).toBe(faces);
  await expect(page.getByTestId("roll")).toHaveText("Roll 4 dice 1 roll left");
  await scoreRounds(page, BOXES.slice(6));
  expect((await verifiedDownload(page)).report.finished).toBe(true);
});

test("a closed tab is one tap from its roll", async ({ page, context }) => {
  await begin(page);
  await tap(page, "roll");
  const faces = await dice(page);
  const tab = await context.newPage();
  await page.close();
  await tab.goto("./");
  await tap(tab, "resume-last");
  expect(await dice(tab)).toBe(faces);
});

test("a reload in a bot's turn lets it finish", async ({ page }) => {
  await begin(page, { players: ["Léa", "bot:novice"] });
  await score(page, "chance");
  await page.reload();
  await expectTurn(page, "Léa", 2);
});

test("two tabs keep their own games", async ({ page, context }) => {
  const tab = await context.newPage();
  await begin(page);
  await begin(tab, { players: ["Zoé", "Max"] });
  await score(page, "chance");
  await score(tab, "nombre1");
  await expect
    .poll(async () => (await savedGames(page)).map(boxesIn))
    .toEqual([["chance"], ["nombre1"]]);
  await page.reload();
  await expectTurn(page, "Basile", 1);
});

test("two tabs on one game follow each other", async ({ page }) => {
  await begin(page);
  const tab = await secondTab(page);
  await score(page, "chance");
  await expectTurn(tab, "Basile", 1);
  await score(tab, "full");
  await expectTurn(page, "Léa", 2);
  expect((await savedGames(page)).map(boxesIn)).toEqual([["chance", "full"]]);
});

test("a tab that is out of date catches up, and overwrites nothing", async ({ page }) => {
  await begin(page);
  const tab = await secondTab(page, { deaf: true });
  await score(page, "chance");
  await expect.poll(async () => (await savedGames(tab)).map(boxesIn)).toEqual([["chance"]]);
  await score(tab, "nombre4");
  await expect(tab.getByTestId("news")).toHaveText("The game went on in another tab.");
  await expectTurn(tab, "Basile", 1);
  expect((await savedGames(tab)).map(boxesIn)).toEqual([["chance"]]);
});

test("with full storage the page says so, plays on, and saves once it can", async ({ page }) => {
  await begin(page, SOLO);
  await fillStorage(page);
  await scoreRounds(page, ["chance", "full"], 1);
  await expect(page.getByTestId("save-notice")).toContainText("storage is full");
  expect(boxesIn((await verifiedDownload(page, "rescue")).text)).toEqual(["chance", "full"]);

  await page.evaluate(() => localStorage.removeItem("ballast"));
  await score(page, "yams");
  await expect(page.getByTestId("save-notice")).toBeHidden();
  expect((await savedGames(page)).map(boxesIn)).toEqual([["chance", "full", "yams"]]);
});

test("moves that could not be saved never replace another tab's", async ({ page }) => {
  await begin(page, SOLO);
  await fillStorage(page);
  await score(page, "chance");
  const tab = await secondTab(page);
  await tab.evaluate(() => localStorage.removeItem("ballast"));
  await score(tab, "nombre4");
  await expect.poll(async () => (await savedGames(page)).map(boxesIn)).toEqual([["nombre4"]]);
  await score(page, "full");
  await expect(page.getByTestId("save-notice")).toContainText("goes on as a copy");
  expect((await savedGames(page)).map(boxesIn)).toEqual([["nombre4"], ["chance", "full"]]);
});

test("with blocked storage a whole game is played and downloaded", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await begin(page, SOLO);
  await expect(page.getByTestId("save-notice")).toContainText("blocks storage");
  await scoreRounds(page, BOXES, 1);
  expect((await verifiedDownload(page)).report.finished).toBe(true);
  await page.getByRole("link", { name: "My games" }).click();
  await expect(page.getByTestId("saved-game")).toContainText("not saved");
});

const damageAll = (page) =>
  page.evaluate(() => {
    for (const key of Object.keys(localStorage)) localStorage[key] = "{oops";
  });

test("a game that is damaged while it is played goes on in a copy", async ({ page }) => {
  await begin(page, SOLO);
  await damageAll(page);
  await score(page, "chance");
  await expect(page.getByTestId("save-notice")).toContainText("damaged");
  await page.reload();
  await expectTurn(page, "Léa", 2);
});

test("a damaged game is said to be so, can be downloaded, and stops no other", async ({ page }) => {
  await begin(page, SOLO);
  await damageAll(page);
  await page.reload();
  await expect(page.getByRole("heading")).toHaveText("This saved game is damaged");
  const { path } = await downloadFrom(page.getByTestId("rescue"));
  expect(readFileSync(path, "utf8")).toBe("{oops");
  await tap(page, "new-game", "start");
  await expectTurn(page, "Player 1", 1);
});

test("a game goes from the console to the page, and back", async ({ page }) => {
  const setup = ["--players", "Léa,Basile", "--seed", "9"];
  await open(page, playedInConsole(setup, ["score chance", "keep"]));
  await tap(page, "resume");
  await expectTurn(page, "Basile", 1);
  await tap(page, "roll");
  await score(page, "chance");
  const { path } = await verifiedDownload(page);

  const rest = BOXES.slice(0, -1).flatMap((box) => [`score ${box}`, `score ${box}`]);
  const whole = playedInConsole(setup, ["score chance", "keep", "keep", "score chance", ...rest]);
  expect(undated(playedInConsole(["--resume", path], rest))).toBe(undated(whole));
});

test("the storage of format 1 still opens", async ({ page }) => {
  await withStorage(page, readJson(fixture("browser/storage-1.json")));
  await tap(page, "resume-last");
  await expectTurn(page, "Léa", 2);
  await expect(page.getByTestId("roll")).toContainText("1 roll left");
  await expect(page.getByTestId("total-1")).toHaveText("15");
  await expect(page.getByTestId("hint")).toBeVisible();
  await page.goto("./#/new");
  await expect(page.getByTestId("kind-2")).toHaveValue("novice");
});
