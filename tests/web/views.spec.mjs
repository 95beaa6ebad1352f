// The Whole game and Turn by turn views, and the downloads.
import { readFileSync } from "node:fs";
import { readJson } from "../cli/support/yams.mjs";
import {
  AWKWARD_NAMES,
  expectTotals,
  frozen,
  open,
  playedBy,
  withWrongScore,
} from "./support/records.mjs";
import { downloadFrom, expect, test } from "./support/test.mjs";

const row = (page, label) =>
  page.getByRole("row").filter({ has: page.getByRole("rowheader", { name: label }) });

const resultsOf = (record, player) => record.rounds.map(({ results }) => results[player - 1]);

test.describe("the whole game", () => {
  test("has the date, the winner, each box with its dice, the bonus and a chart", async ({
    page,
  }) => {
    const record = frozen();
    await open(page, record);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(
      "Basile wins with 245 points.",
    );
    await expect(page.getByText("24 December 2026")).toBeVisible();
    await expect(page.getByRole("columnheader", { name: /Basile.*Winner/ })).toBeVisible();

    const { dice, score } = resultsOf(record, 1).find(({ challenge }) => challenge === "full");
    const cell = row(page, "Full house").getByRole("cell").first();
    await expect(cell).toHaveText(String(score));
    await expect(cell.getByRole("img")).toHaveAccessibleName(`Dice: ${dice.join(" ")}`);
    await expect(row(page, "Subtotal").getByRole("cell")).toHaveText(["59", "68"]);
    await expect(row(page, "Bonus").getByRole("cell")).toHaveText(["0", "35"]);

    const chart = page.getByRole("img", { name: "Running scores" });
    await expect(chart.locator("polyline")).toHaveCount(2);
    await chart.getByText("9", { exact: true }).click();
    await expect(page.getByTestId("round")).toHaveText("9");
  });

  test("follows the record's rules, finished or not", async ({ page }) => {
    await open(page, frozen("unfinished"));
    await expect(row(page, "Two pairs").getByRole("cell")).toHaveText(["18", "open"]);
    await expect(page.getByRole("img", { name: "Winner" })).toHaveCount(0);
    await open(page, frozen("yahtzee"));
    await expectTotals(page, frozen("yahtzee"));
  });

  test("shows sixteen players, and every name as it was typed", async ({ page }) => {
    const record = playedBy(AWKWARD_NAMES);
    await open(page, record);
    await expectTotals(page, record);
    await expect(page.getByRole("columnheader").locator("bdi")).toHaveText(AWKWARD_NAMES);
    await expect(page.locator("main img, main script")).toHaveCount(0);
  });

  test("prints its card, with the dice and without the controls", async ({ page }) => {
    await open(page, frozen());
    await page.emulateMedia({ media: "print", colorScheme: "dark" });
    await expect(page.getByRole("table").getByRole("img").last()).toBeVisible();
    await expect(page.getByRole("button")).toHaveCount(0);
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  });
});

test.describe("turn by turn", () => {
  test.beforeEach(async ({ page }) => {
    await page.clock.install();
    await open(page, frozen());
    await page.getByTestId("view-turns").click();
  });

  test("shows each roll, the kept dice, the box and the cards as they stood", async ({ page }) => {
    const turn = page.getByTestId("turn").last();
    const labels = await turn
      .getByRole("img")
      .evaluateAll((all) => all.map((one) => one.ariaLabel));
    expect(labels).toEqual([
      "Dice: 1 4 5 5 5, kept: 5 5 5",
      "Dice: 3 4 5 5 5, kept: 5 5 5",
      "Dice: 1 4 5 5 5",
    ]);
    await expect(turn.locator("footer")).toHaveText("Fives15");
    await expect(page.getByTestId("total-1")).toHaveText("30");

    await page.getByTestId("next").click();
    await expect(page.getByTestId("total-1")).toHaveText("46");
    await expect(page.getByTestId("announcement")).toContainText("Round 2. Léa: Fours 16");
  });

  test("moves by buttons, arrow keys and the slider, and stops at both ends", async ({ page }) => {
    const round = page.getByTestId("round");
    await expect(page.getByTestId("prev")).toBeDisabled();
    for (const key of ["ArrowLeft", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
    await expect(round).toHaveText("3");
    await page.getByTestId("prev").click();
    await expect(round).toHaveText("2");
    await page.getByRole("slider").press("ArrowRight");
    await expect(round).toHaveText("3");
    await page.getByRole("slider").press("End");
    await expect(page.getByTestId("next")).toBeDisabled();
    await expectTotals(page, frozen());
  });

  test("plays by itself to the last round", async ({ page }) => {
    await page.getByRole("slider").fill("11");
    await page.getByTestId("autoplay").click();
    await expect(page.getByTestId("round")).toHaveText("13");
    await expect(page.getByTestId("autoplay")).toHaveAccessibleName("Autoplay");
  });

  test("stops playing at a step by hand", async ({ page }) => {
    await page.getByTestId("autoplay").click();
    await expect(page.getByTestId("autoplay")).toHaveAccessibleName("Pause");
    await page.getByRole("slider").fill("12");
    await expect(page.getByTestId("autoplay")).toHaveAccessibleName("Autoplay");
    await page.clock.runFor(10_000);
    await expect(page.getByTestId("round")).toHaveText("12");
  });

  test("keeps the view and the round in the address, across a reload and Back", async ({
    page,
  }) => {
    await page.getByRole("slider").fill("7");
    await expect(page).toHaveURL(/#\/record\/turns\/7$/);
    await page.reload();
    await expect(page.getByTestId("round")).toHaveText("7");
    await page.getByTestId("view-game").click();
    await page.goBack();
    await expect(page.getByTestId("round")).toHaveText("7");
  });

  test("takes the nearest round for an address that names none", async ({ page }) => {
    for (const [asked, shown] of [
      [99, "13"],
      ["x", "1"],
      [5, "5"],
      [-1, "1"],
    ]) {
      await page.goto(`./#/record/turns/${asked}`);
      await expect(page.getByTestId("round")).toHaveText(shown);
    }
  });
});

test("a turn that is missing has its card, and a round that is missing has no link", async ({
  page,
}) => {
  const record = playedBy(["Léa", "Basile"]);
  record.rounds[2].results.shift();
  record.rounds.splice(5, 1);
  await open(page, record, "invalid");
  const missing = page.locator("[data-code=missing-turn]");
  await expect(missing).toHaveCount(2);
  await missing.getByRole("link").click();
  await expect(page.getByTestId("missing-turn")).toBeFocused();
  await expect(page.getByTestId("missing-turn")).toContainText(record.players[0].pseudo);
  await page.getByRole("slider").fill("6");
  await expect(page.getByTestId("missing-turn")).toHaveCount(record.players.length);
});

test("the keyboard alone goes from the home screen to a turn", async ({ page }) => {
  const tabTo = async (testId) => {
    const isThere = () =>
      page.getByTestId(testId).evaluate((one) => one === document.activeElement);
    for (let presses = 0; presses < 20 && !(await isThere()); presses++)
      await page.keyboard.press("Tab");
    await expect(page.getByTestId(testId)).toBeFocused();
  };
  await page.goto("./");
  await tabTo("file-input");
  for (const testId of ["example", "view-turns", "next"]) {
    await tabTo(testId);
    await page.keyboard.press("Enter");
  }
  await expect(page.getByTestId("round")).toHaveText("2");
  await expect(page.getByTestId("next")).toBeFocused();
});

test("the JSON download is the corrected record", async ({ page }) => {
  await open(page, withWrongScore(), "invalid");
  const { name, path } = await downloadFrom(page.getByTestId("download"));
  expect(name).toBe("yams-2026-12-24-Léa-Basile.json");
  expect(readJson(path)).toEqual(frozen());
});

test("the CSV download has a row a turn, and no name is a formula or a path", async ({ page }) => {
  await open(page, playedBy(["=1+1", "../../x"]));
  const { name, path } = await downloadFrom(page.getByTestId("download-csv"));
  expect(name).toBe("yams-2026-12-24-1-1-x.csv");
  const csv = readFileSync(path, "utf8");
  expect(csv.startsWith("\ufeff")).toBe(true);
  expect(csv.trim().split("\n")).toHaveLength(1 + 26);
  expect(csv).toContain("=1+1");
  expect(csv).not.toMatch(/(^|[,;])"?=/m);
});
