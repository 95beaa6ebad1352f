// Hints, bots and the review under rules that have to be learned.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { newFolder, yams } from "../cli/support/yams.mjs";
import { beginWith, playOn } from "./support/house-rules.mjs";
import { begin, PHONE, savedGames, tap } from "./support/play.mjs";
import { expect, test } from "./support/test.mjs";

test.use(PHONE);

const RULES = {
  format: 1,
  name: "Chez nous",
  boxes: [{ id: "chance", dice: "all" }],
  bonus: { at: 50, points: 20 },
  columns: [{ kind: "down" }, { kind: "called" }],
};

const keptWeights = (page) =>
  page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes(".weights.")));

/** What the program advises in the game under way. */
async function programsAdvice(page) {
  const path = join(newFolder(), "game.json");
  writeFileSync(path, (await savedGames(page))[0]);
  return JSON.parse(yams(["advise", path, "--json"]).stdout).options;
}

async function expectTheProgramsHint(page) {
  await tap(page, "coach-hints", "hint", "hint-list");
  const [best, next] = await programsAdvice(page);
  await expect(page.getByTestId("ranked")).toContainText(best.label);
  await expect(page.getByTestId("ranked")).toContainText(next.costLabel.replace("-", "−"));
}

test("new rules are learned once, and again when their copy is damaged", async ({ page }) => {
  await beginWith(page, RULES);
  await expectTheProgramsHint(page);
  const [[key, weights]] = await keptWeights(page);

  await page.evaluate((key) => localStorage.setItem(key, `AAAA${localStorage[key].slice(4)}`), key);
  await page.reload();
  await expectTheProgramsHint(page);
  expect(await keptWeights(page)).toEqual([[key, weights]]);
});

test("a preset's weights load when first needed, and nothing is learned", async ({ page }) => {
  const asked = [];
  page.on("request", (request) => request.url().includes("weights") && asked.push(request.url()));
  await begin(page);
  expect(asked).toEqual([]);
  await page.evaluate(() => localStorage.clear());
  await beginWith(page, "famille-5");
  await expectTheProgramsHint(page);
  expect(asked).toEqual([expect.stringContaining("famille-5")]);
  expect(await keptWeights(page)).toEqual([]);
});

test("people play on while the rules are learned, and the review is an estimate", async ({
  page,
}) => {
  await beginWith(page, RULES, { names: ["Léa", "Tom"] });
  await playOn(page);
  await tap(page, "view-review");
  await expect(page.getByTestId("review-note")).toContainText("estimates");
  await expect(page.getByTestId("chances").locator("svg").first()).toBeVisible();
});

test("the editor says what good play averages, as the rules change", async ({ page }) => {
  await page.goto("./#/rules/yams");
  await expect(page.getByTestId("average")).toHaveText("Best play averages 237.0 points.");
  await tap(page, "remove-chance");
  await expect(page.getByTestId("average")).toHaveText(/^Best play averages (1\d\d|2[01]\d)\.\d/);
  await tap(page, "add-down");
  await expect(page.getByTestId("average")).toContainText("(an estimate)");
});
