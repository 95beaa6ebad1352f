// Keys, swipes and small screens.
import { ONE_MERGE_LEFT, WIN_AND_BLOCK } from "../cli/support/g2048.mjs";
import { expectSound } from "./support/checks.mjs";
import { freshGame, press, resume, resumeFile, savedMoves } from "./support/g2048.mjs";
import { expect, test } from "./support/test.mjs";

const savedSeed = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem("yams.2048.game")).seed);

/** Holding a key down again is how Playwright repeats it. */
async function hold(page, key) {
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

test("a key that stops autoplay presses no button, even if it is held", async ({ page }) => {
  await resume(page, freshGame(8, 1));
  for (const key of ["Enter", "Space", "n"]) {
    await page.keyboard.press("p");
    await page.getByTestId("new-game").focus();
    await hold(page, key);
    await expect(page.getByTestId("autoplay")).toHaveText("Autoplay");
    expect(await savedSeed(page)).toBe("1");
  }
});

test("a move takes the focus off the buttons, unless a button made it", async ({ page }) => {
  await resume(page, freshGame(8, 1));
  await page.getByTestId("new-game").focus();
  await press(page, ["ArrowUp", "Enter", "Space"]);
  await page.getByTestId("left").focus();
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("left")).toBeFocused();
  expect(await savedMoves(page)).toBe("UL");
});

test("a held command acts once, and a held undo repeats", async ({ page }) => {
  await resumeFile(page, ONE_MERGE_LEFT);
  await hold(page, "u");
  await expect(page.getByTestId("status")).toHaveText("173 moves");
  await hold(page, "+");
  await expect(page.getByTestId("size")).toHaveText("5×5");
});

test("the keys work on any layout", async ({ page }) => {
  await resume(page, freshGame(8, 1));
  const send = (init) =>
    page.evaluate((init) => void dispatchEvent(new KeyboardEvent("keydown", init)), init);
  // AZERTY, Russian, Greek, Hebrew and Dvorak.
  for (const letters of ["zqsd", "цфыв", "ςασδ", "'שדג", ",aoe"]) {
    for (const [index, place] of [..."WASD"].entries()) {
      await send({ key: letters[index], code: `Key${place}` });
    }
  }
  await send({ key: "г", code: "KeyU" });
  await send({ key: "я", code: "KeyZ", ctrlKey: true });
  // Dvorak's x is where QWERTY has b, and a Latin letter is taken at its word.
  await send({ key: "x", code: "KeyB" });
  expect(await savedMoves(page)).toBe(`${"ULDR".repeat(4)}UL`);
});

test("a win is shown until the next move", async ({ page }) => {
  await resumeFile(page, WIN_AND_BLOCK);
  await page.keyboard.press("ArrowRight");
  await expect(page.getByTestId("status")).toContainText("you win");
  await page.keyboard.press("ArrowUp");
  await expect(page.getByTestId("status")).toHaveText(/^\d+ moves$/);
});

test.describe("on a phone, in French", () => {
  test.use({ hasTouch: true, locale: "fr-FR" });

  test("held sideways, the whole board and the score are in sight", async ({ page }) => {
    await resumeFile(page, WIN_AND_BLOCK);
    for (const [width, height] of [
      [844, 340],
      [932, 430],
      [667, 375],
      [568, 260],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(page.getByTestId("board")).toBeInViewport({ ratio: 1 });
      await expect(page.getByTestId("score")).toBeInViewport({ ratio: 1 });
    }
    await expectSound(page);
  });

  test("at 320 px, nothing overflows around a long score", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await resumeFile(page, WIN_AND_BLOCK);
    await page.keyboard.press("ArrowRight");
    await expectSound(page);
  });

  test("a swipe beside the board is a move, and does not scroll", async ({ page }) => {
    await page.setViewportSize({ width: 844, height: 390 });
    await resume(page, freshGame(8, 1));
    const device = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      device.send("Input.dispatchTouchEvent", { type, touchPoints });
    async function swipe(x, y, dy) {
      await touch("touchStart", { x, y });
      for (const step of [1, 2, 3, 4]) await touch("touchMove", { x, y: y + step * dy });
      await touch("touchEnd");
    }
    await swipe(30, 250, -20);
    await swipe(820, 150, 20);
    await page.setViewportSize({ width: 360, height: 640 });
    const status = await page.getByTestId("status").boundingBox();
    await swipe(180, status.y + status.height / 2, -20);
    await expect.poll(() => savedMoves(page)).toBe("UDU");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});
