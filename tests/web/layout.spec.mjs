// Flexbox only, no sideways scroll, large targets and a clean axe run, in each state of the viewer.
import { expectSound, SETTINGS } from "./support/checks.mjs";
import {
  AWKWARD_NAMES,
  asFile,
  frozen,
  open,
  playedBy,
  withWrongScore,
} from "./support/records.mjs";
import { expect, test } from "./support/test.mjs";

async function expectSoundViews(page) {
  await expectSound(page);
  await page.getByTestId("view-review").click();
  await expect(page.getByTestId("headline")).toBeVisible();
  await expectSound(page);
  await page.getByTestId("view-turns").click();
  await expectSound(page);
}

function withManyFaults() {
  const record = withWrongScore();
  record.parameters.code = "x".repeat(300);
  record.final_result[1].score -= record.final_result[1].bonus;
  record.rounds[0].results[0].challenge = "y".repeat(300);
  record.rounds[0].results[1].score = 123456789;
  record.rounds[1].results[0].dice = "none";
  record.rounds[2].results[0].score = "9";
  return record;
}

for (const [name, settings] of Object.entries(SETTINGS)) {
  test.describe(`on ${name}`, () => {
    test.use(settings);

    test("the home screen, with a server's error", async ({ page }) => {
      await page.goto("./");
      await expect(page.getByTestId("new-game")).toBeVisible();
      await expectSound(page);
      await page.locator("summary").last().click();
      await page.getByTestId("game-id").fill("abcdefghij");
      await page.getByTestId("load-game").click();
      await expect(page.getByTestId("server")).toBeVisible();
      await expectSound(page);
    });

    test("a valid game, with Try again and a failed Share", async ({ page }) => {
      await open(page, frozen());
      await expectSoundViews(page);
      await page.getByTestId("try-again").first().click();
      await page.getByTestId("puzzle-chance").click();
      await expect(page.getByTestId("puzzle-outcome")).not.toBeEmpty();
      await page.getByTestId("share").click();
      await page.getByTestId("share-server").click();
      await expect(page.getByTestId("server-error")).toBeVisible();
      await expectSound(page);
      await page.getByTestId("view-review").click();
      await page.getByTestId("try-again").first().click();
      await page.getByTestId("review").locator("summary").first().click();
      await expect(page.getByTestId("review").locator("ol")).toBeVisible();
      await expectSound(page);
    });

    test("an invalid game", async ({ page }) => {
      await open(page, withManyFaults(), "invalid");
      await expectSoundViews(page);
    });

    test("an unreadable file", async ({ page }) => {
      await open(page, `{"pseudo": "${"a".repeat(200)}"b"}`, "unreadable");
      await expectSound(page);
    });

    test("one player who has not begun", async ({ page }) => {
      await open(page, { ...playedBy(["Léa"]), rounds: [], final_result: [] });
      await expectSoundViews(page);
    });

    test("sixteen players with awkward names", async ({ page }) => {
      await open(page, playedBy(AWKWARD_NAMES));
      await expectSoundViews(page);
    });

    test("statistics", async ({ page }) => {
      const game = playedBy(AWKWARD_NAMES.slice(0, 3));
      await page.goto("./");
      await page
        .getByTestId("file-input")
        .setInputFiles([
          ...["a", "b", "c"].map((name) => asFile(game, name)),
          asFile("{", "z".repeat(200)),
        ]);
      await page.locator("summary").first().click();
      await expect(page.getByTestId("skipped")).toBeVisible();
      await expectSound(page);
    });
  });
}
