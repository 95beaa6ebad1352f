// Games of several columns: calling, striking, and a card that fits a phone under its dice.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { newFolder, yams } from "../cli/support/yams.mjs";
import { expectSound } from "./support/checks.mjs";
import { middleOf, tapPoints } from "./support/fingers.mjs";
import { beginWith, playOn } from "./support/house-rules.mjs";
import { enter, expectTurn, tap, verifiedDownload } from "./support/play.mjs";
import { expectTotals, expectVerdict } from "./support/records.mjs";
import { expect, test } from "./support/test.mjs";

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

const FAMILLE = [
  ...[1, 2, 3, 4, 5, 6].map((face) => `nombre${face}`),
  ...["plus", "moins", "full", "suite", "carre", "yams"],
];

async function touch(page, ...testIds) {
  for (const id of testIds) await tapPoints(page, [await middleOf(page, id)]);
}

/** Takes a box by touch, and says yes to the question that a zero or a strike brings. */
async function fill(page, key) {
  await touch(page, `box-${key}`);
  if (await page.getByTestId("question").isVisible()) await touch(page, "confirm");
}

const expectState = (page, key, state) =>
  expect(page.getByTestId(`box-${key}`)).toHaveAttribute("data-state", state);

async function expectAllInSight(page, dice = "die-0") {
  for (const id of [dice, "box-nombre1@1", "box-yams@5", "column-total-5"]) {
    await expect(page.getByTestId(id)).toBeInViewport({ ratio: 1 });
  }
}

test("five columns are played by taps, and the record opens in both views", async ({ page }) => {
  await beginWith(page, "famille-5");
  await expectAllInSight(page);
  await expectSound(page);
  for (const [index, box] of FAMILLE.entries()) {
    await fill(page, `${box}@1`);
    await fill(page, `${box}@2`);
    await fill(page, `${FAMILLE.at(-1 - index)}@3`);
    await touch(page, `box-${box}@5`, "roll");
    await fill(page, `${box}@5`);
  }
  // Only the dry column is left, so dice that it refuses leave nothing but a strike.
  await touch(page, "die-0", "roll", "box-moins@4");
  await expect(page.getByTestId("question")).toContainText("Minus, column 4? It will hold 30.");
  await touch(page, "confirm");
  await expectState(page, "moins@4", "struck");
  await expectAllInSight(page);
  for (const box of FAMILLE) if (box !== "moins") await fill(page, `${box}@4`);

  const { path, record } = await verifiedDownload(page);
  expect(record.rounds[48].results[0]).toMatchObject({ column: 4, struck: true, score: 30 });
  await tap(page, "view-game");
  await expectBothViews(page, record);

  const exported = join(newFolder(), "game.html");
  expect(yams(["export", path, "--to", "html", "--out", exported, "--lang", "en"]).status).toBe(0);
  await page.goto(pathToFileURL(exported).href);
  await expectBothViews(page, record);
});

async function expectBothViews(page, record) {
  const goTo = (hash) => page.evaluate((to) => location.replace(to), hash);
  await expectVerdict(page, "valid");
  await expectTotals(page, record);
  await expect(page.locator(".filled")).toHaveCount(60);
  await expect(page.getByRole("img", { name: "struck" })).toHaveCount(1);
  await tap(page, "view-turns");
  await page.getByRole("slider").fill("4");
  await expect(page.getByTestId("turn-call")).toHaveText("Called: Ones");
  await expect(page.getByTestId("turn-column")).toHaveText("Column 5: Called");
  await page.getByRole("slider").fill("49");
  await expect(page.getByTestId("turn")).toContainText("Minus, struck");
  await goTo("#/record/review");
  await expect(page.getByTestId("headline")).toBeVisible();
}

test("a column and a refused box explain themselves, and a call holds", async ({ page }) => {
  const news = page.getByTestId("news");
  await beginWith(page, "famille-5", { names: ["Léa", "Basile"] });
  await touch(page, "column-3");
  await expect(news).toHaveText("Up. Only the next box from the bottom.");
  await touch(page, "box-full@2");
  await expect(news).toContainText("from the top down");

  await touch(page, "box-plus@5");
  await expect(news).toHaveText("Léa calls Plus, column 5.");
  await touch(page, "undo");
  await expectState(page, "plus@5", "callable");
  await touch(page, "box-plus@5", "roll");
  await page.reload();
  await touch(page, "box-plus@1");
  await expect(news).toContainText("A box was called");
  await page.getByTestId("die-0").focus();
  for (const key of ["ArrowDown", "ArrowLeft", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await expectTurn(page, "Basile", 1);
  await touch(page, "undo");
  await expectState(page, "plus@5", "offered");
  await touch(page, "redo");
  await expectTurn(page, "Basile", 1);

  await tap(page, "read-rules");
  await expect(page.getByTestId("open-rules")).toBeVisible();
});

test("real dice are struck with a switch, and corrected into another column", async ({ page }) => {
  await beginWith(page, "famille-5", { dice: "real" });
  await expectAllInSight(page, "face-1");
  await enter(page, "66655");
  await tap(page, "box-plus@4");
  await enter(page, "11123");
  await tap(page, "strike", "box-moins@4");
  await expect(page.getByTestId("column-spread-4")).toHaveText("−2");
  await expect(page.getByTestId("strike")).toHaveAttribute("aria-pressed", "false");

  await tap(page, "correct-1-moins@4");
  await expect(page.getByTestId("strike")).toHaveAttribute("aria-pressed", "true");
  await tap(page, "strike", "box-moins@4");
  await expect(page.getByTestId("column-spread-4")).toHaveText("20");
  await tap(page, "correct-1-plus@4", "box-full@5");
  await expect(page.getByTestId("column-spread-4")).toBeEmpty();
  await expect(page.getByTestId("total-1")).toHaveText("48");
  await verifiedDownload(page);
});

const LABELS = [
  "W".repeat(100),
  '<img src=x onerror="throw 1">',
  "ليلى ".repeat(15).trim(),
  "🎲🎲",
];

/** As large as rules may be, with labels that are long or look like code. */
const largest = (kinds) => ({
  format: 1,
  name: LABELS[1],
  boxes: [
    { id: "plus" },
    { id: "moins" },
    ...Array.from({ length: 10 }, (_, n) => ({ id: `b${n}`, label: LABELS[n], points: 1000 })),
  ],
  spread: "difference",
  bonus: { at: 105, points: 1000, grows: true },
  columns: kinds.map((kind) => ({ kind, times: 10 })),
});

test.describe("on the narrowest phone, dark, in French", () => {
  test.use({ viewport: { width: 320, height: 740 }, colorScheme: "dark", locale: "fr-FR" });

  for (const [kinds, dice] of [
    [["free", "down", "up", "first-roll", "dry", "called"], "real"],
    [["called"], "screen"],
  ]) {
    test(`the largest card of ${kinds.length} column(s) fits`, async ({ page }) => {
      await beginWith(page, largest(kinds), { dice, names: ["Léa", "Basile"] });
      await playOn(page, 24);
      if (dice === "real") await enter(page, "66666");
      await expect(page.getByRole("rowheader", { name: LABELS[1] }).first()).toBeVisible();
      await expectSound(page);
      const { path } = await verifiedDownload(page);
      await page.goto("./");
      await page.getByTestId("file-input").setInputFiles(path);
      await expectVerdict(page, "valid");
      await expectSound(page);
      await tap(page, "view-turns");
      await expectSound(page);
    });
  }
});

test("a rematch keeps rules that are no preset", async ({ page }) => {
  await beginWith(page, { format: 1, name: "Ours", boxes: [{ id: "chance", dice: "all" }] });
  await playOn(page);
  await tap(page, "rematch");
  await expect(page.getByTestId("turn")).toContainText("Round 1 of 7");
  await expect(page.getByTestId("bonus")).toBeHidden();
});

test("statistics keep the games of different rules apart", async ({ page }) => {
  for (const rules of ["famille", "famille-3"]) {
    await beginWith(page, rules);
    await playOn(page);
  }
  await page.goto("./#/games");
  const tables = page.getByTestId("standings").getByRole("table");
  await expect(tables).toHaveCount(2);
  await tables.filter({ hasText: "3 columns" }).getByTestId("standing").click();
  await expect(page.getByTestId("statistics")).toContainText("estimates");
  await expectSound(page);
});
