// Undo asks before it throws dice away, and redo brings everything back.
import { expectSound, SETTINGS } from "./support/checks.mjs";
import {
  BOXES,
  begin,
  dice,
  enter,
  expectSavedButHelped,
  expectTurn,
  PHONE,
  savedGames,
  tap,
} from "./support/play.mjs";
import { expect, test } from "./support/test.mjs";

test.use(PHONE);

const REAL = { choices: ["dice-real"] };

test("undo asks before it takes the next player's roll, and redo gives it back", async ({
  page,
}) => {
  await begin(page);
  await tap(page, "box-chance", "die-0", "roll");
  const before = await savedGames(page);
  await tap(page, "undo");
  await expect(page.getByTestId("question")).toContainText("Basile");
  await page.keyboard.press("r");
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("question")).toBeHidden();
  expect(await savedGames(page)).toEqual(before);

  await expect(page.getByTestId("redo")).toBeHidden();
  await tap(page, "undo", "confirm");
  await expectTurn(page, "Léa", 1);
  await tap(page, "lang-fr", "lang-en", "redo");
  await expectTurn(page, "Basile", 1);
  await expectSavedButHelped(page, before);
  await expect(page.getByTestId("die-0")).toBeFocused();
});

test("undo asks before it takes entered dice, however few", async ({ page }) => {
  await begin(page, REAL);
  await enter(page, "33555");
  await tap(page, "box-full");
  await enter(page, "66");
  await tap(page, "undo", "cancel");
  await enter(page, "612");
  await tap(page, "undo");
  await expect(page.getByTestId("question")).toContainText("Basile");
  await tap(page, "confirm");
  expect(await dice(page)).toBe("33555");
  await page.keyboard.press("y");
  await expectTurn(page, "Basile", 1);
  expect(await dice(page)).toBe("66612");
});

test("with nothing to lose it asks nothing, and another move ends redo", async ({ page }) => {
  await begin(page);
  await tap(page, "box-chance", "undo");
  await expectTurn(page, "Léa", 1);
  await expect(page.getByTestId("redo")).toBeVisible();
  await tap(page, "box-nombre4");
  await expect(page.getByTestId("redo")).toBeHidden();
});

test("redo brings back the end of a game", async ({ page }) => {
  await begin(page, { ...REAL, players: ["Léa"] });
  for (const box of BOXES) {
    await page.keyboard.type("11223");
    await tap(page, `box-${box}`);
  }
  await tap(page, "undo", "redo");
  await expect(page.getByTestId("ending")).toBeVisible();
});

test("two games from one seed have different ids", async ({ page }) => {
  await begin(page);
  await begin(page);
  const ids = (await savedGames(page)).map((text) => JSON.parse(text).parameters.id);
  expect(new Set(ids).size).toBe(2);
});

for (const [name, settings] of Object.entries(SETTINGS)) {
  test.describe(`on ${name}`, () => {
    test.use(settings);

    test("the question and the redo button are sound", async ({ page }) => {
      await begin(page, { choices: ["coach-hints"] });
      await tap(page, "box-chance", "roll", "box-chance", "undo", "undo");
      await expect(page.getByTestId("redo")).toBeVisible();
      await expect(page.getByTestId("question")).toBeVisible();
      await expectSound(page);
    });
  });
}
