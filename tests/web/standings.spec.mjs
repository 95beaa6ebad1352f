// The standings that My games opens on.
import { readFileSync } from "node:fs";
import { play } from "../cli/support/games.mjs";
import { fixture, yams } from "../cli/support/yams.mjs";
import { expectSound } from "./support/checks.mjs";
import { PHONE, tap, withStorage } from "./support/play.mjs";
import { downloadFrom, expect, test } from "./support/test.mjs";

test.use(PHONE);

function evening(date, scores) {
  const lines = Object.values(scores).map((points) => `write ${points} chance`);
  const { record } = play(
    ["--players", Object.keys(scores).join(), "--dice", "manual"],
    [...lines, "finish"],
  );
  return JSON.stringify({ ...record, parameters: { ...record.parameters, date } });
}

const games = () => ({
  "yams.game.1": evening("2026-02-01", { Léo: 30, Mamie: 20 }),
  "yams.game.2": evening("2026-03-02", { Mamie: 25, Léon: 10 }),
  "yams.game.3": evening("2026-03-04", { Léon: 12, Mamie: 28 }),
});

const rows = (page) => page.getByTestId("standing");
const figures = (...cells) => new RegExp(`^${cells.join("\\s*")}$`);

test.beforeEach(async ({ page }) => {
  await page.clock.setFixedTime(new Date("2026-03-04T12:00:00"));
});

test("it is the first thing on show, for today, this week or all time", async ({ page }) => {
  await withStorage(page, games(), "#/games");
  await expect(rows(page)).toHaveText([
    figures("Mamie", 3, 2, 73, 24, 28),
    figures("Léo", 1, 1, 30, 30, 30),
    figures("Léon", 2, 0, 22, 11, 12),
  ]);
  await expect(rows(page).last()).toBeInViewport();
  const colour = () => rows(page).first().locator(".player-name").getAttribute("style");
  const before = await colour();
  await tap(page, "since-week");
  await expect(rows(page)).toHaveText([figures("Mamie", 2, 2, 53, 27, 28), /^Léon/]);
  await tap(page, "since-today");
  await expect(rows(page).first()).toHaveText(figures("Mamie", 1, 1, 28, 28, 28));
  expect(await colour()).toBe(before);

  await rows(page).first().click();
  await expect(page.getByTestId("player-stats")).toContainText("Mamie");
  await expectSound(page);
});

test("two names are merged, exported with the games, and separated", async ({ page }) => {
  await withStorage(page, games(), "#/games");
  await tap(page, "merge-names");
  await page.getByTestId("merge-from").selectOption("Léo");
  await page.getByTestId("merge-to").selectOption("Léon");
  await tap(page, "merge");
  const merged = [/^Mamie/, figures("Léon", 3, 1, 52, 17, 30)];
  await expect(rows(page)).toHaveText(merged);

  const { path } = await downloadFrom(page.getByTestId("export-all"));
  const { standings } = JSON.parse(yams(["stats", path, "--merge", "Léo=Léon", "--json"]).stdout);
  expect(standings.tables[0].rows.map(({ points }) => points)).toEqual([73, 52]);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await page.getByTestId("import").setInputFiles(path);
  await expect(rows(page)).toHaveText(merged);

  await tap(page, "merge-names");
  await page.getByTestId("merged").getByRole("button").click();
  await expect(rows(page)).toHaveCount(3);
});

test("merged names of version 1 are still read", async ({ page }) => {
  const names = readFileSync(fixture("browser/names-1.json"), "utf8");
  await withStorage(page, { ...games(), "yams.names": names }, "#/games");
  await expect(rows(page)).toHaveText([/^Mamie/, /^Léon/]);
});
