import { readFileSync } from "node:fs";
import { ONE_MERGE_LEFT, WIN_AND_BLOCK } from "../cli/support/g2048.mjs";
import { fixture, readJson } from "../cli/support/yams.mjs";
import { expectSound, SETTINGS } from "./support/checks.mjs";
import {
  freshGame,
  OPENING,
  press,
  resumeFile,
  savedMoves,
  visit,
  visitWith,
} from "./support/g2048.mjs";
import { expect, test } from "./support/test.mjs";

const textOf = (path) => readFileSync(path, "utf8");
const HISTORY = { "yams.2048.history": textOf(fixture("g2048/history-v1.json")) };

test("a long game outlasts short ones, at its size and at another", async ({ page }) => {
  await resumeFile(page, ONE_MERGE_LEFT);
  await press(page, ["n", ...OPENING, "n", "+", ...OPENING, "n"]);
  await visit(page);
  await expect(page.getByTestId("past-game")).toHaveCount(3);
  await expect(page.getByTestId("past-game").last()).toContainText(/1744 points Best.*177 moves/);
  await press(page, ["g", "Tab", "Tab", "Tab", "Enter"]);
  await expect(page.getByTestId("score")).toHaveText("1744");
  await expect(page.getByTestId("board")).toBeInViewport({ ratio: 1 });
  await expect(page.getByTestId("past-game")).toHaveCount(2);
});

test("Previous keeps a finished game", async ({ page }) => {
  await visitWith(page, {
    "yams.2048.game": textOf(WIN_AND_BLOCK),
    "yams.2048.previous": textOf(ONE_MERGE_LEFT),
  });
  await press(page, ["ArrowLeft", "b"]);
  await expect(page.getByTestId("past-game")).toContainText(/20360 points.*finished/);
  await page.getByTestId("previous").click();
  await expect(page.getByTestId("score")).toHaveText("20360");
});

test("a tab that follows writes nothing, even where a first visit would", async ({
  page,
  context,
}) => {
  await resumeFile(page, ONE_MERGE_LEFT);
  await page.evaluate(() => {
    window.writes = [];
    Storage.prototype.setItem = Storage.prototype.removeItem = (key) => window.writes.push(key);
  });
  const other = await context.newPage();
  await visit(other);
  await page.bringToFront();
  await other.evaluate(
    (text) => localStorage.setItem("yams.2048.next", text),
    textOf(WIN_AND_BLOCK),
  );
  await expect(page.getByTestId("score")).toHaveText("18312");
  expect(await page.evaluate(() => window.writes)).toEqual([]);
});

test("a tab that has missed another's moves takes them up before its own", async ({ page }) => {
  await visitWith(page, { "yams.2048.game": freshGame(8, 1) });
  await press(page, ["ArrowUp", "ArrowLeft"]);
  const played = await page.evaluate(() => localStorage.getItem("yams.2048.game"));
  await press(page, ["u", "u"]);
  // A tab gets no event for a write of its own.
  await page.evaluate((text) => localStorage.setItem("yams.2048.game", text), played);
  await page.keyboard.press("ArrowDown");
  expect(await savedMoves(page)).toBe("ULD");
});

test("under saves of a newer release, the warning stays", async ({ page }) => {
  const newer = JSON.stringify({ ...readJson(ONE_MERGE_LEFT), version: 2 });
  await visitWith(page, { "yams.2048.game": newer });
  await press(page, OPENING);
  await expect(page.getByRole("alert")).toContainText("not saved");
  expect(await page.evaluate(() => localStorage.getItem("yams.2048.game"))).toBe(newer);
});

for (const [name, settings] of Object.entries(SETTINGS)) {
  test.describe(name, () => {
    test.use(settings);

    test("version 1 of the history is listed, fits and is accessible", async ({ page }) => {
      await visitWith(page, HISTORY);
      await expect(page.getByTestId("past-game")).toHaveCount(3);
      await expectSound(page);
    });
  });
}
