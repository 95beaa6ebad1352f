import { ONE_MERGE_LEFT, WIN_AND_BLOCK } from "../cli/support/g2048.mjs";
import { startServer } from "../cli/support/server.mjs";
import { readJson } from "../cli/support/yams.mjs";
import { expectSound, nonFlexbox, SETTINGS, sidewaysScroll } from "./support/checks.mjs";
import {
  boardOn,
  expectBoard,
  freshGame,
  OPENING,
  press,
  resume,
  resumeFile,
  savedMoves,
  visit,
} from "./support/g2048.mjs";
import { expect, fileUrl, test } from "./support/test.mjs";

test("the Yam's page links to 2048, which starts with two tiles and links back", async ({
  page,
}) => {
  await page.goto("./");
  await page.getByRole("navigation").getByRole("link", { name: "2048" }).click();
  await expect(page.getByTestId("board")).toHaveText(/^[24]{2}$/);
  await expect(page.getByTestId("score")).toHaveText("0");
  await page.getByRole("link", { name: "Yam’s" }).click();
  await expect(page).toHaveURL(/index\.html/);
});

test("the arrows, WASD, ZQSD, hjkl and the buttons all slide", async ({ page }) => {
  await resume(page, freshGame(8, 1));
  await press(page, ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", ..."wasdzqsdkhjl"]);
  for (const name of ["Up", "Left", "Down", "Right"]) {
    await page.getByRole("button", { name, exact: true }).click();
  }
  await press(page, ["Alt+a", "Meta+k"]);
  expect(await savedMoves(page)).toBe("ULDR".repeat(5));
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("a swipe is one move and does not scroll; a tap is none", async ({ page }) => {
    await resume(page, freshGame(8, 1));
    const device = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      device.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const [dx, dy] of [
      [0, -20],
      [-20, 4],
      [1, 1],
      [3, 20],
      [20, 0],
    ]) {
      await touch("touchStart", { x: 180, y: 280 });
      for (const step of [1, 2, 3, 4])
        await touch("touchMove", { x: 180 + step * dx, y: 280 + step * dy });
      await touch("touchEnd");
    }
    await expect.poll(() => savedMoves(page)).toBe("ULDR");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

test("undo reaches the start after a reload, and the same moves bring the same tiles", async ({
  page,
}) => {
  await resume(page, freshGame(4, 1));
  const start = await boardOn(page);
  await press(page, OPENING);
  const reached = await boardOn(page);
  expect(reached).not.toEqual(start);
  await visit(page);
  await expectBoard(page, reached);
  await page.getByTestId("undo").click();
  await press(page, ["Control+z", "Backspace", ..."u".repeat(OPENING.length)]);
  await expectBoard(page, start);
  await expect(page.getByTestId("undo")).toBeDisabled();
  await press(page, OPENING);
  await expectBoard(page, reached);
});

test("a win is announced even when the new tile blocks the board", async ({ page }) => {
  await resumeFile(page, WIN_AND_BLOCK);
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByTestId("status")).toContainText("you win! Game over");
  await expect(page.getByTestId("announcement")).toHaveText(
    "Left. Merged: 2048. New 2 in row 2, column 4. Score: 20360. You made 2048: you win! Game over: no move is left.",
  );
  await page.getByTestId("lang-fr").click();
  await expect(page.getByTestId("status")).toContainText("Partie terminée");
});

test("a full board with one merge left is not over; a screen reader hears it all", async ({
  page,
}) => {
  await resumeFile(page, ONE_MERGE_LEFT);
  const board = await boardOn(page);
  await expect(page.getByTestId("status")).toHaveText("177 moves");
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByTestId("announcement")).toHaveText("No tile can move that way.");
  await page.keyboard.press("r");
  const rows = board.map((row, index) => `Row ${index + 1}: ${row.join(", ")}.`);
  await expect(page.getByTestId("announcement")).toHaveText(`${rows.join(" ")} Score: 1744.`);
});

test("from file://, the hint comes from the worker and lasts until the board changes", async ({
  page,
}) => {
  await visit(page, fileUrl("2048.html"));
  await page.getByTestId("file-input").setInputFiles(ONE_MERGE_LEFT);
  await expect(page.getByTestId("score")).toHaveText("1744");
  await page.getByTestId("hint").click();
  await expect(page.getByTestId("status")).toHaveText(/Hint: (up|down)\./);
  expect(page.workers()).toHaveLength(1);
  await page.keyboard.press("ArrowDown");
  await expect(page.getByTestId("status")).not.toContainText("Hint");
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("one visit to yams serve, under its CSP, is enough to play offline", async ({ page }) => {
    const server = await startServer();
    const address = new URL("2048.html", server.url).href;
    try {
      await visit(page, address);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
    } finally {
      await server.stop();
    }
    await visit(page, address);
    await page.keyboard.press("p");
    await expect(page.getByTestId("score")).not.toHaveText("0");
  });
});

test("any key stops autoplay, and does nothing else", async ({ page }) => {
  await visit(page);
  const count = async () => (await savedMoves(page)).length;
  for (const key of ["n", "Shift", "Enter", "Space"]) {
    const before = await count();
    await page.getByRole("button", { name: "Autoplay" }).click();
    await expect.poll(count).toBeGreaterThan(before + 1);
    await page.keyboard.press(key);
    const stoppedAt = await count();
    expect(stoppedAt).toBeGreaterThan(before + 1);
    // The worker answers in order, so autoplay's last answer has come before this one.
    await page.keyboard.press("i");
    await expect(page.getByTestId("status")).toContainText("Hint");
    expect(await count()).toBe(stoppedAt);
  }
});

test("autoplay ends with the game", async ({ page }) => {
  await resume(page, freshGame(2, 1));
  await page.keyboard.press("p");
  await expect(page.getByTestId("announcement")).toContainText(/stopped.*Game over/);
});

/** Plays a move, and returns how far each sliding tile starts from its cell, in cells. */
const slidesOf = (page, key) =>
  page.evaluate(async (key) => {
    dispatchEvent(new KeyboardEvent("keydown", { key }));
    await null;
    const [first, second] = document.querySelectorAll("[role=cell]");
    const pitch = second.offsetLeft - first.offsetLeft;
    const names = document.getAnimations().map((animation) => {
      animation.pause();
      animation.currentTime = 0;
      const tile = animation.effect.target;
      const shift = new DOMMatrix(getComputedStyle(tile).transform).e / pitch;
      return `${animation.animationName} ${tile.dataset.value} ${Math.round(shift * 10) / 10}`;
    });
    return names.filter((name) => /^(merge|spawn)|^slide.* [^0]$/.test(name)).sort();
  }, key);

test("under reduced motion, nothing is animated", async ({ page }) => {
  await resumeFile(page, WIN_AND_BLOCK);
  expect(await slidesOf(page, "ArrowLeft")).toEqual([]);
  await expect(page.getByTestId("score")).toHaveText("20360");
});

test("tiles slide from where they were, then merge and appear", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await resumeFile(page, WIN_AND_BLOCK);
  // The row 16 1024 1024 8 becomes 16 2048 8, and a new 2.
  expect(await slidesOf(page, "ArrowLeft")).toEqual([
    "merge 2048 0",
    "slide 1024 1",
    "slide 8 1",
    "spawn 2 0",
  ]);
  await expect(page.getByRole("row").nth(1)).toHaveText("16204882");
  expect(await nonFlexbox(page)).toEqual([]);
});

test("every size from 2 to 16 is square and fits a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await resume(page, freshGame(2, 1));
  await expect(page.getByTestId("smaller")).toBeDisabled();
  for (let size = 2; size <= 16; size++) {
    await expect(page.getByRole("cell")).toHaveCount(size * size);
    const { x, width, height } = await page.getByTestId("board").boundingBox();
    expect(Math.abs(width - height)).toBeLessThan(1);
    expect(x + width).toBeLessThanOrEqual(360);
    expect(await sidewaysScroll(page)).toEqual([]);
    if (size < 16) await page.getByTestId("larger").click();
  }
  await expect(page.getByTestId("larger")).toBeDisabled();
});

for (const [name, settings] of Object.entries(SETTINGS)) {
  test.describe(name, () => {
    test.use(settings);

    test("every state is Flexbox, fits and is accessible", async ({ page }) => {
      await resume(page, "damaged");
      await page
        .getByTestId("file-input")
        .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("a") });
      await expect(page.getByRole("alert")).toHaveCount(2);
      await expectSound(page);
      for (const file of [ONE_MERGE_LEFT, WIN_AND_BLOCK]) {
        await page.getByTestId("file-input").setInputFiles(file);
        await expect(page.getByTestId("score")).toHaveText(`${readJson(file).score}`);
      }
      await expectSound(page);
      await page.keyboard.press("ArrowLeft");
      await expectSound(page);
    });
  });
}
