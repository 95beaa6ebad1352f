import { readFileSync } from "node:fs";
import { fixture } from "../cli/support/yams.mjs";
import {
  expectTurn,
  fillStorage,
  savedGames,
  tap,
  verifiedDownload,
  withStorage,
} from "./support/play.mjs";
import { asFile, drop, frozen, withWrongScore } from "./support/records.mjs";
import { downloadFrom, expect, test } from "./support/test.mjs";

const frozenText = (kind) => readFileSync(fixture(`records/format-1-${kind}.json`), "utf8");

/** A game of its own, with the frozen one's turns. */
function withId(number) {
  const record = frozen();
  return JSON.stringify({ ...record, parameters: { ...record.parameters, id: `game-${number}` } });
}

const STORED = {
  "yams.game.1": frozenText("yams"),
  "yams.game.2": frozenText("unfinished"),
  "yams.game.3": "{oops",
};

async function importFiles(page, ...files) {
  await page.getByTestId("import").setInputFiles(files);
  return page.getByTestId("imported");
}

test("lists damaged, unfinished and past games, with the statistics", async ({ page }) => {
  await withStorage(page, STORED, "#/games");
  const games = page.getByTestId("saved-game");
  await expect(games).toHaveText([/Damaged game/, /Go on playing/, /wins with/]);
  await expect(page.getByTestId("standing")).toHaveCount(2);
  await games.nth(1).getByTestId("open-game").click();
  await expectTurn(page, "Léa", 3);
});

test("a list too long to read at once ends whole, with every game counted", async ({ page }) => {
  const games = Array.from({ length: 45 }, (_, number) => [`yams.game.${number}`, withId(number)]);
  await withStorage(page, Object.fromEntries(games), "#/games");
  await expect(page.getByTestId("standing").first()).toContainText("45");
  await page.getByRole("button", { name: /45/ }).click();
  await expect(page.getByTestId("saved-game")).toHaveCount(45);
});

test("a look at a past game leaves the one under way on the home screen", async ({ page }) => {
  await withStorage(page, { ...STORED, "yams.last-played": "2" }, "#/games");
  await page.getByTestId("open-game").last().click();
  await expect(page.getByTestId("ending")).toBeVisible();
  await page.goto("./");
  await tap(page, "resume-last");
  await expectTurn(page, "Léa", 3);
});

test("a bar of the statistics names its game by date and players", async ({ page }) => {
  await withStorage(page, { "yams.game.1": withId(1), "yams.game.2": withId(2) }, "#/games");
  await page.getByTestId("standing").first().click();
  const bar = page.getByTestId("player-stats").locator("title").first();
  await expect(bar).toHaveText(/^2026-12-24, Léa, Basile: /);
});

test("deleting asks first, and takes that game only", async ({ page }) => {
  await withStorage(page, STORED, "#/games");
  const remove = () => page.getByTestId("delete-game").nth(1).click();
  await remove();
  await tap(page, "cancel");
  expect(await savedGames(page)).toHaveLength(3);
  await remove();
  await tap(page, "confirm");
  await expect(page.getByTestId("saved-game")).toHaveCount(2);
  expect(await savedGames(page)).toEqual([frozenText("yams"), "{oops"]);
});

test("what is exported comes back the same, and only once", async ({ page }) => {
  await withStorage(page, STORED, "#/games");
  const { path } = await downloadFrom(page.getByTestId("export-all"));
  expect(JSON.parse(readFileSync(path, "utf8")).games).toEqual([
    frozen(),
    frozen("unfinished"),
    "{oops",
  ]);
  await page.evaluate(() => localStorage.clear());
  await page.reload();

  await expect(await importFiles(page, path)).toContainText("2 games imported.");
  await expect(await importFiles(page, path)).toContainText("0 games imported, 2 already here.");
  expect((await savedGames(page)).sort()).toEqual(
    [frozenText("yams"), frozenText("unfinished")].sort(),
  );
});

test("imports records in any encoding, and says why it refuses others", async ({ page }) => {
  await page.goto("./#/games");
  const outcome = await importFiles(
    page,
    asFile(Buffer.from(`\ufeff${frozenText("yams")}`, "utf16le")),
    asFile(withWrongScore(), "wrong.json"),
    asFile({ format: 2, games: [] }, "later.json"),
  );
  await expect(outcome.locator("p")).toHaveText([
    "1 game imported.",
    /^wrong.json was not imported. Round 7/,
    /^later.json was not imported. This export has format 2/,
  ]);
  expect((await verifiedDownload(page, "download-game")).record).toEqual(frozen());
});

test("records that are dropped on the list are imported", async ({ page }) => {
  await page.goto("./#/games");
  await expect(page.getByTestId("import")).toBeAttached();
  await drop(page, { "a.json": frozenText("yams"), "b.json": frozenText("unfinished") });
  await expect(page.getByTestId("imported")).toHaveText("2 games imported.");
  await expect(page.getByTestId("saved-game")).toHaveCount(2);
});

test("an import into full storage says so", async ({ page }) => {
  await page.goto("./#/games");
  await fillStorage(page);
  await expect(await importFiles(page, asFile(frozen()))).toContainText("could not be saved");
});

test("an export of format 1 still opens, also after an editor has saved it", async ({ page }) => {
  const path = fixture("browser/export-1.json");
  await page.goto("./#/games");
  await expect(await importFiles(page, path)).toHaveText("2 games imported.");
  for (const encoding of ["utf8", "utf16le"]) {
    await page.reload();
    const saved = Buffer.from(`\ufeff${readFileSync(path, "utf8")}`, encoding);
    await expect(await importFiles(page, asFile(saved))).toContainText("2 already here");
  }
});
