// One gesture is one action, and quick gestures that are meant all count.
import { countTapsAsIos, doubleTap, middleOf, tapPoints } from "./support/fingers.mjs";
import { freshGame, resume, savedMoves } from "./support/g2048.mjs";
import { BOXES, begin, dice, enter, expectTurn, PHONE, tap } from "./support/play.mjs";
import { frozen, open } from "./support/records.mjs";
import { expect, test } from "./support/test.mjs";

test.use(PHONE);

const REAL = { choices: ["dice-real"] };

const DOUBLES = {
  "a double tap on iOS": doubleTap,
  "a double click": (page, testId) => page.getByTestId(testId).dblclick(),
};

test.beforeEach(({ page }, { title }) => title.includes("iOS") && countTapsAsIos(page));

async function hold(page, key) {
  for (let count = 0; count < 8; count++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

for (const [gesture, twice] of Object.entries(DOUBLES)) {
  test(`${gesture} keeps one die, spends one roll and fills one box`, async ({ page }) => {
    await begin(page);
    await twice(page, "die-2");
    await expect(page.getByTestId("die-2")).toHaveAttribute("aria-pressed", "true");
    await twice(page, "roll");
    await expect(page.getByTestId("roll")).toContainText("1 roll left");
    await twice(page, "box-chance");
    await expectTurn(page, "Basile", 1);
    await expect(page.getByTestId("die-0")).toBeFocused();
    await tap(page, "box-chance");
    await twice(page, "undo");
    await expectTurn(page, "Basile", 1);
  });

  test(`${gesture} enters the fifth die, erases one, and shares nothing`, async ({ page }) => {
    await begin(page, { ...REAL, players: ["Léa"] });
    await enter(page, "1234");
    await twice(page, "face-5");
    expect(await dice(page)).toBe("12345");
    await twice(page, "die-0");
    expect(await dice(page)).toBe("23450");
    await enter(page, "6");
    for (const box of BOXES.slice(0, -1)) {
      await tap(page, `box-${box}`);
      await page.keyboard.type("23456");
    }
    // Wherever the second half lands, nothing there hears of it.
    await page.evaluate(() => {
      window.heard = 0;
      document.body.addEventListener("click", () => window.heard++);
    });
    await twice(page, "box-chance");
    await expect(page.getByTestId("ending")).toBeVisible();
    expect(await page.evaluate(() => window.heard)).toBe(1);
  });

  test(`${gesture} starts 2048's autoplay and does not stop it`, async ({ page }) => {
    await resume(page, freshGame(4, 1));
    await twice(page, "autoplay");
    await expect(page.getByTestId("autoplay")).toHaveText("Stop");
  });

  test(`${gesture} is two steps on the buttons that are made for it`, async ({ page }) => {
    await begin(page, REAL);
    await twice(page, "face-4");
    expect(await dice(page)).toBe("44000");
    await open(page, frozen());
    await tap(page, "view-turns");
    await twice(page, "next");
    await expect(page.getByTestId("round")).toHaveText("3");
    await resume(page, freshGame(4, 1));
    await tap(page, "down");
    await twice(page, "up");
    await expect.poll(() => savedMoves(page)).toBe("DUU");
  });
}

test("on iOS, two dice side by side are both kept, and a pause makes two rolls", async ({
  page,
}) => {
  await begin(page);
  const [left, right] = [await middleOf(page, "die-2"), await middleOf(page, "die-3")];
  const between = (left.x + right.x) / 2;
  await tapPoints(
    page,
    [-10, 10].map((offset) => ({ x: between + offset, y: left.y })),
  );
  await expect(page.getByTestId("announcement")).toHaveText("Kept: 4 4.");
  const roll = await middleOf(page, "roll");
  await tapPoints(page, [roll, roll], 600);
  await expect(page.getByTestId("roll")).toContainText("Choose a box");
});

test("a script's clicks all count, even straight after a tap", async ({ page }) => {
  await begin(page);
  await tapPoints(page, [await middleOf(page, "box-chance")]);
  await page.getByTestId("box-chance").evaluate((box) => box.click());
  await expectTurn(page, "Léa", 2);
});

test("a double click still selects a word in a field", async ({ page }) => {
  await page.goto("./#/new");
  await page.getByTestId("name-1").fill("Marguerite");
  await page.getByTestId("name-1").dblclick({ position: { x: 40, y: 20 } });
  await page.keyboard.type("Léa");
  await expect(page.getByTestId("name-1")).toHaveValue("Léa");
});

test("a held Enter rolls once, and does not answer the question that it raised", async ({
  page,
}) => {
  await begin(page);
  await page.getByTestId("roll").focus();
  await hold(page, "Enter");
  await expect(page.getByTestId("roll")).toContainText("1 roll left");
  await page.getByTestId("box-yams").focus();
  await hold(page, "Enter");
  await expect(page.getByTestId("question")).toBeVisible();
});

test("Enter goes from name to name, past the bots, and then starts the game", async ({ page }) => {
  await page.goto("./#/new");
  await tap(page, "add-player");
  await page.getByTestId("kind-2").selectOption("novice");
  await page.getByTestId("name-1").fill("Léa");
  await hold(page, "Enter");
  await expect(page.getByTestId("name-3")).toBeFocused();
  await page.keyboard.type("Zoé\n");
  await expect(page.getByRole("columnheader").last()).toHaveText("Zoé");
});

test("Enter leaves five real dice as they are, after a reload and in a correction", async ({
  page,
}) => {
  const expectEnterToLeave = async (faces) => {
    expect(await dice(page)).toBe(faces);
    await page.keyboard.press("Enter");
    expect(await dice(page)).toBe(faces);
  };
  await begin(page, REAL);
  await page.keyboard.type("33555");
  await expectEnterToLeave("33555");
  await page.reload();
  await expectEnterToLeave("33555");
  await tap(page, "box-full");
  await enter(page, "66612");
  await expectEnterToLeave("66612");
  await tap(page, "correct-1-full");
  await expectEnterToLeave("33555");
});
