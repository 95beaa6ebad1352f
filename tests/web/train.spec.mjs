// Drills, the daily game and progress.
import { readFileSync } from "node:fs";
import { fixture, readJson, yams } from "../cli/support/yams.mjs";
import { expectSound } from "./support/checks.mjs";
import { playOn } from "./support/house-rules.mjs";
import { PHONE, tap, verifiedDownload, withStorage } from "./support/play.mjs";
import { downloadFrom, expect, test } from "./support/test.mjs";

const read = (name) => readFileSync(fixture(name), "utf8");
const TRAINING = { "yams.training": read("training/format-1.json") };
const GAMES = {
  "yams.game.1": read("records/format-1-yams.json"),
  "yams.game.2": read("records/format-1-daily.json"),
};
const storedTraining = (page) => page.evaluate(() => JSON.parse(localStorage["yams.training"]));

test("a stored drill hides its answer until it is tried, and goes with Export all", async ({
  page,
}) => {
  await withStorage(page, TRAINING, "#/train");
  await expect(page.getByTestId("drill-mistakes")).toHaveText("Your mistakes (1)");
  await tap(page, "drill-mistakes");
  await expect(page.getByTestId("puzzle-roll")).toBeVisible();
  await expect(page.getByTestId("drill")).not.toContainText("Keep 2 3 4 5");
  await page.getByTestId("puzzle-roll").dblclick();
  await expect(page.getByTestId("drill-outcome")).toHaveText("Missed. It comes back tomorrow.");
  await expect(page.getByTestId("reason")).toContainText("Keeping 2 3 4 5");
  await tap(page, "next-drill");
  await expect(page.getByTestId("none-due")).toBeVisible();
  const stored = await storedTraining(page);
  expect(stored).toMatchObject({ format: 1, tried: 6, solved: 3, drills: [{ run: 0 }] });

  await withStorage(page, GAMES, "#/games");
  const { path } = await downloadFrom(page.getByTestId("export-all"));
  expect(readJson(path).training).toEqual(stored);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await page.getByTestId("import").setInputFiles(path);
  await expect(page.getByTestId("export-all")).toBeVisible();
  expect(await storedTraining(page)).toEqual(stored);
});

test("the daily game has the console's dice, no help, and one result", async ({ page }) => {
  await withStorage(page, { "yams.coach": "warnings" });
  await tap(page, "train", "daily");
  await expect(page.getByTestId("turn")).toBeVisible();
  await expect(page.getByTestId(/^(hint|undo)$/)).toHaveCount(0);
  await playOn(page);
  const lines = await page.getByTestId("daily-lines").inputValue();
  expect(lines).toMatch(/daily game of .*\nScore \d+ · expert \d+ .*\n.*\n1 day in a row/);
  const [first] = (await verifiedDownload(page)).record.rounds[0].results[0].rolls;
  expect(yams(["daily"]).stdout).toContain(first.dice.join(" "));

  await page.goto("./#/train");
  await expect(page.getByTestId("streak")).toHaveText("1 day in a row");
  await tap(page, "daily");
  await expect(page.getByTestId("daily-lines")).toHaveValue(lines);
});

test.describe("on a phone, dark, in French", () => {
  test.use({ ...PHONE, colorScheme: "dark", locale: "fr-FR" });

  test("progress has a chart, and its weakest theme leads to a drill", async ({ page }) => {
    await withStorage(page, GAMES, "#/train");
    await expect(page.getByTestId("progress")).toContainText("Débutant");
    await expect(page.getByTestId("progress").getByRole("img")).toContainText("02/01");
    await expectSound(page);
    await tap(page, "weak-bonus");
    await expect(page.getByTestId("drill")).toBeVisible();
    await expectSound(page);
    await page.locator(".puzzle-boxes button").first().click();
    await expect(page.getByTestId("ranked")).toBeVisible();
    await expectSound(page);
  });
});
