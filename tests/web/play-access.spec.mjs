// Small screens, keyboards and screen readers.
import { expectSound, SETTINGS } from "./support/checks.mjs";
import {
  BOXES,
  begin,
  enter,
  expectTurn,
  fillStorage,
  PHONE,
  tap,
  verifiedDownload,
  withStorage,
} from "./support/play.mjs";
import { AWKWARD_NAMES, asFile, frozen, playedBy } from "./support/records.mjs";
import { expect, test } from "./support/test.mjs";

const stored = (record) => ({ "yams.game.1": JSON.stringify(record) });

for (const [name, settings] of Object.entries(SETTINGS)) {
  test.describe(`every state is sound on ${name}`, () => {
    test.use(settings);

    test("set-up and screen dice", async ({ page }) => {
      await page.goto("./?seed=x#/new");
      await page.getByTestId("kind-2").selectOption("expert");
      await tap(page, "coach-warnings", "start");
      await expectSound(page);
      await page.getByTestId("seed").fill("5");
      await tap(page, "start", "hint");
      await expect(page.getByTestId("die-2")).toHaveAttribute("aria-pressed", "true");
      await expectSound(page);
      await tap(page, "box-full");
      await expect(page.getByTestId("question")).toBeVisible();
      await expectSound(page);
    });

    test("a bot's turn", async ({ page }) => {
      // Its worker never answers, so the turn lasts.
      await page.route("**/worker.js", () => {});
      await begin(page, { players: ["bot:expert", "Léa"] });
      await expect(page.getByTestId("skip")).toBeVisible();
      await expectSound(page);
    });

    test("real dice, a correction and full storage", async ({ page }) => {
      await begin(page, { players: AWKWARD_NAMES.slice(0, 5), choices: ["dice-real"] });
      await fillStorage(page);
      await enter(page, "33555");
      await tap(page, "box-full", "face-2");
      await expectSound(page);
      await tap(page, "correct-1-full");
      await expectSound(page);
    });

    test("the end, My games and a damaged game", async ({ page }) => {
      const games = { ...stored(playedBy(AWKWARD_NAMES.slice(0, 3))), "yams.game.2": "{oops" };
      await withStorage(page, games, "#/play/1");
      await expect(page.getByTestId("ending")).toBeVisible();
      await expectSound(page);
      await page.goto("./#/games");
      await page.getByTestId("import").setInputFiles([asFile(frozen("unfinished")), asFile("?")]);
      await page.getByTestId("delete-game").first().click();
      await expect(page.getByTestId("statistics")).toBeVisible();
      await expectSound(page);
      await page.goto("./#/play/2");
      await expect(page.getByTestId("lost")).toBeVisible();
      await expectSound(page);
    });
  });
}

test.describe("at 360 × 640", () => {
  test.use({ ...PHONE, locale: "fr-FR" });

  const outOfSight = (page, selector) =>
    page
      .locator(selector)
      .evaluateAll((all) =>
        all
          .filter((one) => one.getBoundingClientRect().bottom + scrollY > innerHeight)
          .map((one) => one.outerHTML),
      );

  for (const kind of ["screen", "real"]) {
    test(`a turn of ${kind} dice on the longest card needs no scrolling`, async ({ page }) => {
      const choices = [`dice-${kind}`, "rules-yatzy", "coach-hints"];
      // With real dice every card is on the screen, which has room for six.
      const players = kind === "real" ? AWKWARD_NAMES.slice(0, 6) : AWKWARD_NAMES;
      await begin(page, { players, choices });
      await expect(page.getByTestId(/^box-/)).toHaveCount(15);
      expect(await outOfSight(page, ".play-area button")).toEqual([]);
      // Nor once the news is of a very long name.
      if (kind === "real") await enter(page, "12345");
      await tap(page, "box-chance");
      expect(await outOfSight(page, ".play-area button")).toEqual([]);
    });
  }

  const cutShort = (names) =>
    names.evaluateAll((all) =>
      all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent),
    );

  test("three short names are whole on the card, the winner's too", async ({ page }) => {
    await withStorage(page, stored(playedBy(["Maman", "Mamie", "Mathis"])), "#/play/1");
    await expect(page.getByRole("table")).toHaveCount(1);
    expect(await cutShort(page.getByRole("columnheader").locator("bdi"))).toEqual([]);
  });

  test("a long first name is whole over its dice", async ({ page }) => {
    await begin(page, { players: ["Marie-Claire"], choices: ["coach-hints"] });
    expect(await cutShort(page.getByTestId("turn").locator("bdi"))).toEqual([]);
  });

  test("a joker's extra fits its box", async ({ page }) => {
    await begin(page, { players: ["Léa"], choices: ["dice-real", "rules-yahtzee"] });
    await enter(page, "66666");
    await tap(page, "box-yams");
    await enter(page, "44444");
    await expect(page.getByTestId("box-nombre4")).toContainText("+100");
    await expectSound(page);
  });

  test("held sideways, it has the boxes beside the dice", async ({ page }) => {
    await page.setViewportSize({ width: 640, height: 360 });
    await begin(page, { choices: ["dice-real"] });
    await page.locator(".play-area").evaluate((area) => area.scrollIntoView());
    for (const id of ["face-1", "box-nombre1", "box-full"]) {
      await expect(page.getByTestId(id)).toBeInViewport({ ratio: 1 });
    }
    await expectSound(page);
  });

  test("the set-up needs no scrolling", async ({ page }) => {
    await page.goto("./#/new");
    await expect(page.getByTestId("start")).toBeInViewport({ ratio: 1 });
  });
});

test("a whole game is played by keyboard alone", async ({ page }) => {
  const { keyboard } = page;
  await page.goto("./?seed=5#/new");
  await page.getByTestId("name-1").waitFor();
  while (!(await page.getByTestId("name-1").evaluate((name) => name.matches(":focus")))) {
    await keyboard.press("Tab");
  }
  await keyboard.type("Léa\nBasile\n");
  for (let turn = 0; turn < 2 * BOXES.length; turn++) {
    await expect(page.getByTestId("die-0")).toBeFocused();
    for (const key of ["Space", "5", "r", "ArrowDown", "Enter"]) await keyboard.press(key);
    if (await page.getByTestId("question").isVisible()) await keyboard.press("Enter");
  }
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  const { record, report } = await verifiedDownload(page);
  expect(report.finished).toBe(true);
  expect(record.rounds[0].results[0].rolls[0].keep).toEqual([1, 5]);
});

test("the die that has the focus does not look kept", async ({ page }) => {
  await begin(page);
  await page.keyboard.press("2");
  const cup = await page
    .getByTestId("die-1")
    .evaluate((die) => getComputedStyle(die).backgroundColor);
  await page.reload();
  await expect(page.getByTestId("die-0")).toBeFocused();
  await expect(page.getByTestId("die-0")).not.toHaveCSS("outline-color", cup);
});

test("a game under way prints without its controls", async ({ page }) => {
  await begin(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("table")).toBeVisible();
  for (const id of ["box-full", "coach-off"]) await expect(page.getByTestId(id)).toBeHidden();
});

test("Escape gives up a zero, and the focus goes back to its box", async ({ page }) => {
  await begin(page);
  for (const key of ["ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByTestId("confirm")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByTestId("box-yams")).toBeFocused();
  await expectTurn(page, "Léa", 1);
});

test("rolls, kept dice and scores are announced", async ({ page }) => {
  const announcement = page.getByTestId("announcement");
  await begin(page);
  await expect(announcement).toHaveText(
    "Round 1 of 13. Léa to play. Dice: 1 1 4 4 5, 2 rolls left.",
  );
  await tap(page, "die-2", "die-3");
  await expect(announcement).toHaveText("Kept: 4 4.");
  await tap(page, "roll");
  await expect(announcement).toHaveText(/^Léa keeps 4 4. Dice: [1-6 ]{9}, 1 roll left.$/);
  await tap(page, "box-nombre4");
  await expect(announcement).toHaveText(/^Léa scores \d+ in Fours. Round 1 of 13. Basile to play./);
  await expect(page.getByTestId("box-full")).toHaveAccessibleName("Full house 25");
});
