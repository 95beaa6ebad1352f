import {
  BOXES,
  begin,
  dice,
  enter,
  expectTurn,
  PHONE,
  playedInConsole,
  tap,
  undated,
  verifiedDownload,
} from "./support/play.mjs";
import { expectTotals, frozen } from "./support/records.mjs";
import { expect, test } from "./support/test.mjs";

test.use(PHONE);

const REAL = { choices: ["dice-real"] };

test("a whole game takes six taps a turn, zeros too, and is the console's", async ({ page }) => {
  const game = frozen();
  await begin(page, REAL);
  const lines = [];
  for (const { dice, challenge } of game.rounds.flatMap(({ results }) => results)) {
    await enter(page, dice);
    await tap(page, `box-${challenge}`);
    lines.push(`dice ${dice.join("")}`, `score ${challenge}`);
  }
  await expectTotals(page, game);
  const { text } = await verifiedDownload(page);
  const inConsole = playedInConsole(["--players", "Léa,Basile", "--dice", "manual"], lines);
  expect(undated(text)).toBe(undated(inConsole));
});

test("a tap on a die erases it, and the boxes wait for all five", async ({ page }) => {
  await begin(page, REAL);
  await enter(page, "33545");
  await tap(page, "die-3");
  expect(await dice(page)).toBe("33550");
  await expect(page.getByTestId("box-chance")).toBeDisabled();
  await enter(page, "5");
  await expect(page.getByTestId("box-full")).toContainText("25");
  await page.reload();
  expect(await dice(page)).toBe("33555");
});

test("an earlier turn is corrected, in a box that no later turn took", async ({ page }) => {
  await begin(page, { ...REAL, players: ["Léa"] });
  await enter(page, "66612");
  await tap(page, "box-brelan");
  await enter(page, "33555");
  await tap(page, "box-full");

  await tap(page, "correct-1-brelan", "die-3");
  await enter(page, "6");
  await expect(page.getByTestId("box-full")).toBeDisabled();
  await tap(page, "box-carre");
  await expect(page.getByTestId("news")).toHaveText(
    "Round 1 corrected: Léa scores 24 in Four of a kind.",
  );
  await expectTurn(page, "Léa", 3);
  await expect(page.getByTestId("total-1")).toHaveText("49");
  const { record } = await verifiedDownload(page);
  expect(record.rounds[0].results[0]).toMatchObject({ dice: [6, 6, 6, 2, 6], challenge: "carre" });
});

test("a correction can be given up, or made once the game is over", async ({ page }) => {
  await begin(page, { ...REAL, players: ["Léa"] });
  for (const box of BOXES) {
    await page.keyboard.type("11223");
    await tap(page, `box-${box}`);
  }
  await tap(page, "correct-1-yams");
  await enter(page, "44444");
  await tap(page, "cancel");
  await expect(page.getByTestId("total-1")).toHaveText("18");
  await tap(page, "correct-1-yams");
  await enter(page, "44444");
  await tap(page, "box-yams");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Léa scores 68 points.");
  await verifiedDownload(page);
});

test("a joker leaves only the box that the rules force", async ({ page }) => {
  await begin(page, { players: ["Léa"], choices: ["dice-real", "rules-yahtzee"] });
  await enter(page, "66666");
  await tap(page, "box-yams");
  await enter(page, "44444");
  await expect(page.locator("[data-state=offered]")).toHaveAccessibleName("Fours: score 20 +100");
});
