// The analysis screen: set up by tapping, opened from a review, and played on.
import { fixture } from "../cli/support/yams.mjs";
import { expectSound } from "./support/checks.mjs";
import { dice, PHONE, tap, withStorage } from "./support/play.mjs";
import { expect, test } from "./support/test.mjs";

const ONLY_LARGE_STRAIGHT = "./#/analysis/yams/1_23455_2_0_0_3.6.9.12.15.18.18.0.25.30..0.22";

test("a position is set by tapping, and its address brings it back", async ({ page }) => {
  await page.goto(ONLY_LARGE_STRAIGHT);
  await expect(page.getByTestId("reason")).toContainText("Large straight 56% of the time");
  await tap(page, "cell-1-grande", "holds-40");
  await expect(page.getByRole("alert")).toContainText("Leave one box open");
  await tap(
    page,
    "cell-1-yams",
    "holds-nothing",
    "die-0",
    "face-5",
    "face-5",
    "die-2",
    "rerolls-1",
    "rival",
  );
  await expect(page.getByTestId("ranked-move").first()).toContainText(/Keep 5 5 5 5.*Win/);
  await page.reload();
  expect(await dice(page)).toBe("55455");
  await expect(page.getByTestId("total-2")).toHaveText("193");
  await tap(page, "all-moves");
  await expect(page.getByTestId("ranked-move")).toHaveCount(11);
});

test("it plays on against the champion, and Back takes a move back", async ({ page }) => {
  await page.goto(ONLY_LARGE_STRAIGHT);
  await tap(page, "play-from-here", "puzzle-grande");
  await expect(page.getByTestId("result")).toHaveText(/You lose, 193 to 233|tie, at 193/);
  await expect(page.getByTestId("last-move")).toContainText(/Blunder.*Rival, with/);
  await page.goBack();
  await expect(page.getByTestId("puzzle-roll")).toBeVisible();
});

test("a decision of a review opens there, and Back returns", async ({ page }) => {
  await page.goto("./");
  await page.getByTestId("file-input").setInputFiles(fixture("records/format-2-columns.json"));
  await tap(page, "view-review");
  await page.getByTestId("analyse").first().click();
  await expect(page).toHaveURL(/#\/analysis\/own\/1_.*\/v1\./);
  await page.reload();
  await expect(page.getByTestId("ranked")).toBeVisible();
  await page.goBack();
  await expect(page.getByTestId("headline")).toBeVisible();
});

test("a damaged address says so", async ({ page }) => {
  for (const path of ["yams/1_234", "none/1_23455_2_0_0_", "own/1_23455_2_0_0_/v1.AAAA"]) {
    await withStorage(page, {}, `#/analysis/${path}`);
    await expect(page.getByRole("alert")).toContainText(/damaged|none/);
  }
});

test.describe("on a phone, dark, in French", () => {
  test.use({ ...PHONE, colorScheme: "dark", locale: "fr-FR" });

  test("every state is sound", async ({ page }) => {
    await page.goto(ONLY_LARGE_STRAIGHT);
    await tap(page, "rival", "die-0", "cell-2-chance");
    await expect(page.getByTestId("ranked")).toBeVisible();
    await expectSound(page);
    await tap(page, "play-from-here", "puzzle-roll");
    await expect(page.getByTestId("last-move")).not.toBeEmpty();
    await expectSound(page);
  });
});
