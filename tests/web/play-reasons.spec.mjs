// A box that may not be taken says why.
import { expectSound } from "./support/checks.mjs";
import { begin, enter, expectTurn, PHONE, tap } from "./support/play.mjs";
import { expect, test } from "./support/test.mjs";

test.use({ ...PHONE, viewport: { width: 320, height: 520 } });

const YAHTZEE = { players: ["Léa"], choices: ["dice-real", "rules-yahtzee"] };

/** Playwright would wait for a disabled button to be enabled. */
const tapRefused = (page, box) => page.getByTestId(`box-${box}`).tap({ force: true });

test("a joker says where it must go, and a tap brings that into sight", async ({ page }) => {
  const reasons = page.getByTestId("reasons");
  await begin(page, YAHTZEE);
  await enter(page, "66666");
  await tap(page, "box-yams");
  await enter(page, "12345");
  await expect(reasons).toBeHidden();
  await enter(page, "44444");
  await expect(reasons).toHaveText(/^Joker: /);
  await tapRefused(page, "brelan");
  await expect(reasons).toBeInViewport({ ratio: 1 });
  await expect(page.getByTestId("announcement")).toHaveText(/^Joker: /);
  await expectTurn(page, "Léa", 2);
  await tap(page, "lang-fr");
  await expectSound(page);
});

test("a correction names the later turn that stands in its way", async ({ page }) => {
  const reasons = page.getByTestId("reasons");
  await begin(page, YAHTZEE);
  await enter(page, "12346");
  await tap(page, "box-chance");
  await enter(page, "44444");
  await tap(page, "box-carre", "correct-1-chance");
  await enter(page, "66666");
  await expect(page.getByTestId("box-yams")).toBeDisabled();
  await expect(reasons).toHaveText(/^Yahtzee.*round 2.*joker.*Fours/);
  await tapRefused(page, "carre");
  await expect(reasons.locator(".warn")).toHaveText(/^Four of a kind.*round 2/i);
});
