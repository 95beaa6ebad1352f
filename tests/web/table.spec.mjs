// Real dice at the table: scores without dice, mending, people who come and go, and the sheet.
import { expectSound, SETTINGS } from "./support/checks.mjs";
import { doubleTap } from "./support/fingers.mjs";
import { beginWith, playOn } from "./support/house-rules.mjs";
import { BOXES, begin, enter, expectTurn, tap, verifiedDownload, write } from "./support/play.mjs";
import { AWKWARD_NAMES, expectVerdict } from "./support/records.mjs";
import { expect, test } from "./support/test.mjs";

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

const REAL = { choices: ["dice-real"] };
const SIX = ["Camille", "Caroline", "Mathieu", "Mathilde", "Jules", "Pauline"];

const keys = (page) => page.getByTestId("score-keys").getByRole("button");

const expectTotals = (page, totals) =>
  expect(page.getByTestId(/^total-\d+$/)).toHaveText(totals.map(String));

async function expectInSight(locator, count) {
  await expect(locator).toHaveCount(count);
  const hidden = await locator.evaluateAll((all) =>
    all.flatMap((one) => {
      const { left, top, width, height } = one.getBoundingClientRect();
      const isOnTop = (y) => one.contains(document.elementFromPoint(left + width / 2, y));
      return isOnTop(top + 2) && isOnTop(top + height - 2) ? [] : one.outerHTML;
    }),
  );
  expect(hidden).toEqual([]);
}

test("a box offers the scores that dice can give, and both views show the turn", async ({
  page,
}) => {
  await begin(page, REAL);
  await tap(page, "box-nombre4");
  await expect(keys(page)).toHaveText(["4", "8", "12", "16", "20", "Strike"]);
  await page.getByRole("rowheader", { name: "Full house" }).click();
  await expect(keys(page)).toHaveText(["25", "Strike"]);
  await tap(page, "cancel");
  await doubleTap(page, "box-chance");
  await doubleTap(page, "write-22");
  await expectTurn(page, "Basile", 1);
  await expect(page.getByTestId("die-0")).toBeHidden();

  await enter(page, "3");
  await page.getByTestId("box-full").tap({ force: true });
  await expect(page.getByTestId("news")).toContainText("Enter all five dice");
  await tap(page, "erase-dice");
  await page.keyboard.type("33555");
  await tap(page, "box-full");
  await write(page, "yams", "strike");
  await page.reload();
  await expectTotals(page, [22, 25]);
  const { record } = await verifiedDownload(page);
  expect(record.rounds[0].results[0]).toEqual({ id_player: 1, challenge: "chance", score: 22 });

  await tap(page, "players", "finish", "confirm");
  await expect(page.getByTestId("ending")).toContainText("ended early");
  await tap(page, "view-game");
  await expectVerdict(page, "valid");
  await expect(page.getByTestId("no-dice")).toHaveCount(2);
  await tap(page, "view-turns");
  await expect(page.getByTestId("no-dice")).toHaveText("Score written without its dice.");
  await tap(page, "next");
  await expect(page.getByTestId("turn")).toHaveCount(1);
  await expect(page.getByTestId("missing-turn")).toBeHidden();
});

test("a score, a box and a player are mended, and undo takes each back", async ({ page }) => {
  await begin(page, REAL);
  await write(page, "nombre6", 18);
  await write(page, "full", 25);
  await tap(page, "correct-1-nombre6", "write-24");
  await expectTotals(page, [24, 25]);

  // Fives cannot hold 24, so the score is asked for again.
  await tap(page, "correct-1-nombre6", "mend-place", "empty-1-nombre5", "write-20");
  await expect(page.getByTestId("correct-1-nombre5")).toHaveText("20");
  await tap(page, "correct-1-nombre5", "mend-place", "correct-2-full");
  await expectTotals(page, [25, 20]);
  await tap(page, "correct-1-full", "mend-place", "empty-2-full");
  await expectTotals(page, [0, 45]);
  await tap(page, "correct-2-full", "mend-dice");
  await enter(page, "66661");
  await tap(page, "box-chance", "correct-2-nombre5", "erase");
  await expectTotals(page, [0, 25]);
  await verifiedDownload(page);
  await tap(page, "lang-fr", "undo", "undo", "undo");
  await expectTotals(page, [25, 20]);
});

test("two boxes of a full card are swapped", async ({ page }) => {
  await begin(page, { ...REAL, players: ["Ana"] });
  for (const box of BOXES) {
    await page.keyboard.type({ brelan: "66661", carre: "55512" }[box] ?? "11223");
    await tap(page, `box-${box}`);
  }
  await expectTotals(page, [36]);
  await tap(page, "correct-1-brelan", "mend-place", "correct-1-carre");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ana scores 57 points.");
  await tap(page, "player-1");
  await page.getByTestId("rename-1").fill("Anna");
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("ranking")).toContainText("Anna");
  await verifiedDownload(page);
});

test("a player is skipped, comes back and catches up", async ({ page }) => {
  await begin(page, { ...REAL, players: ["Léa", "Basile", "Zoé"] });
  await page.getByTestId("empty-2-full").tap({ force: true });
  await expect(page.getByTestId("news")).toContainText("It is Léa’s turn");
  await tap(page, "player-1", "skip-player");
  for (const box of ["full", "full", "yams", "yams"]) await write(page, box, "strike");
  await page.reload();
  await expect(page.getByTestId("player-1")).toHaveAccessibleName("Léa 0, away");
  await tap(page, "player-1", "back");
  for (const [round, box] of ["full", "yams"].entries()) {
    await expectTurn(page, "Léa", round + 1);
    await write(page, box, "strike");
  }
  await tap(page, "players");
  await page.getByTestId("join").fill("zoé");
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("name-refused")).toBeVisible();
  await expect(page.getByTestId("join")).toHaveValue("zoé");
  await page.keyboard.press("Escape");
  await tap(page, "players", "finish", "confirm", "undo");
  await expectTurn(page, "Léa", 3);
  await verifiedDownload(page);
});

test("a name is changed in a game of screen dice", async ({ page }) => {
  await begin(page, { players: SIX });
  await expect(page.getByTestId(/^tally-/).locator("bdi")).toHaveText(SIX);
  await expectInSight(page.getByTestId(/^tally-/), 6);
  await tap(page, "rename-players");
  await page.getByTestId("rename-1").fill("Léa");
  await tap(page, "rename-1-ok");
  await expectTurn(page, "Léa", 1);
  await verifiedDownload(page);
});

test("six players' cards and whole names fit one screen, keys and all", async ({ page }) => {
  await beginWith(page, "yatzy", { dice: "real", names: SIX });
  await playOn(page, 40);
  const names = page.getByTestId(/^player-\d$/).locator("bdi");
  await expect(names).toHaveText(SIX);
  await expectInSight(names, 6);
  expect(await names.evaluateAll((all) => all.some((n) => n.scrollWidth > n.clientWidth))).toBe(
    false,
  );
  await expectInSight(page.locator(".square"), 6 * 15);
  await expectInSight(page.getByTestId(/^(total-\d|face-\d|turn)$/), 13);
  await page.locator("[data-state=open]").last().click();
  await expectInSight(page.getByTestId(/^(total-\d|turn)$/), 7);
  await expectInSight(page.locator(".square.marked"), 1);
  await expect(keys(page).last()).toBeInViewport({ ratio: 1 });
});

test("with five columns, every total is in sight and leads to its card", async ({ page }) => {
  await beginWith(page, "famille-5", { dice: "real", names: SIX });
  await write(page, "plus@1", 27);
  await tap(page, "box-moins@4");
  await expect(keys(page).last()).toHaveText("Strike (30)");
  await tap(page, "write-strike");
  await expectInSight(page.getByTestId(/^(box-|tally-)/), 60 + 6);
  await tap(page, "tally-2");
  await expectInSight(page.getByTestId("correct-2-moins@4"), 1);
  const lineThrough = (square) => getComputedStyle(square.firstChild, "::before").content;
  expect(await page.getByTestId("correct-2-moins@4").evaluate(lineThrough)).toBe("none");
  await write(page, "yams@1", "strike");
  expect(await page.getByTestId("correct-3-yams@1").evaluate(lineThrough)).not.toBe("none");
});

test("a score is written and mended by keyboard alone", async ({ page }) => {
  const press = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await begin(page, REAL);
  await expect(page.getByTestId("face-1")).toBeFocused();
  await press("ArrowUp", "Enter");
  await expect(page.getByTestId("announcement")).toHaveText("Score in Chance");
  await press("2", "2", "Enter");
  await expect(page.getByTestId("announcement")).toContainText("Léa scores 22 in Chance.");
  await press("ArrowDown", "Enter", "x", "ArrowUp", "ArrowRight", "Escape");
  await expectTurn(page, "Léa", 2);
  await page.getByTestId("box-yams").focus();
  await press("ArrowDown", "Enter", "7", "Enter");
  await expectTotals(page, [7, 0]);
});

test("the screen stays awake until the game is over", async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => {
      const lock = {
        released: false,
        release: async () => Object.assign(lock, { released: true }),
      };
      window.locks.push(lock);
      return lock;
    };
  });
  const held = () => page.evaluate(() => window.locks.filter((lock) => !lock.released).length);
  await begin(page, REAL);
  await write(page, "full", 25);
  await expect.poll(held).toBe(1);
  // As the browser does when the page is hidden, and then shown again.
  await page.evaluate(async () => {
    await window.locks[0].release();
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect.poll(held).toBe(1);
  await tap(page, "players", "finish", "confirm");
  await expect.poll(held).toBe(0);
});

for (const [name, settings] of Object.entries(SETTINGS)) {
  test.describe(`on ${name}`, () => {
    test.use(settings);

    test("the keys, a move, the people and the end are sound", async ({ page }) => {
      await beginWith(page, "yahtzee", {
        dice: "real",
        names: [...SIX.slice(1), AWKWARD_NAMES[1]],
      });
      await tap(page, "player-1", "skip-player", "box-chance");
      await expectSound(page);
      await tap(page, "write-22", "correct-2-chance", "mend-place");
      await expectSound(page);
      await tap(page, "cancel", "players");
      await expectSound(page);
      await tap(page, "finish", "confirm");
      await expectSound(page);
    });
  });
}
