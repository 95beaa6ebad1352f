import { yams } from "../cli/support/yams.mjs";
import { BOXES, begin, dice, expectTurn, PHONE, savedGames, tap } from "./support/play.mjs";
import { expect, test } from "./support/test.mjs";

test.use(PHONE);

test("a hint is the solver's best move, with its dice already kept", async ({ page }) => {
  await begin(page, { choices: ["coach-hints"] });
  const position = ["--open", BOXES.join(), "--dice", await dice(page), "--rerolls", "2"];
  const { options, reason } = JSON.parse(yams(["advise", ...position, "--json"]).stdout);
  const [best] = options;
  await tap(page, "hint");
  await expect(page.getByTestId("news")).toHaveText(reason);
  await expect(page.getByTestId("announcement")).toContainText(best.label);
  await tap(page, "hint-list");
  await expect(page.getByTestId("ranked-move").first()).toContainText(best.makesLabel);
  await tap(page, "roll");
  const [saved] = await savedGames(page);
  expect(JSON.parse(saved).players.map(({ helped }) => helped)).toEqual([true, undefined]);
  expect(JSON.parse(saved).pending.rolls[0].keep).toEqual(best.keep);
});

test("with hints alone, a costly move passes without a word", async ({ page }) => {
  await begin(page, { choices: ["coach-hints"] });
  await tap(page, "box-nombre5");
  await expectTurn(page, "Basile", 1);
});

test("a costly move can be taken back, or played anyway", async ({ page }) => {
  await begin(page, { choices: ["coach-warnings"] });
  await tap(page, "box-nombre5");
  await expect(page.getByTestId("question")).toContainText("Blunder");
  await tap(page, "cancel");
  await expectTurn(page, "Léa", 1);
  await tap(page, "box-yams", "confirm");
  await expectTurn(page, "Basile", 1);
});

test("the word on a costly keep comes before any new dice are seen", async ({ page }) => {
  await begin(page, { choices: ["coach-warnings"] });
  const before = await savedGames(page);
  await tap(page, "die-0", "die-1", "die-2", "die-4", "roll");
  await expect(page.getByTestId("question")).toBeVisible();
  expect(await dice(page)).toBe("11445");
  await tap(page, "cancel");
  await expect(page.getByTestId("roll")).toBeFocused();
  expect(await savedGames(page)).toEqual([before[0].replace('"Léa"', '"Léa", "helped": true')]);
});

test("a good move gets no warning", async ({ page }) => {
  await begin(page, { choices: ["coach-warnings"] });
  await tap(page, "die-2", "die-3", "roll");
  await expect(page.getByTestId("roll")).toContainText("1 roll left");
});
