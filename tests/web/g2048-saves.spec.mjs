import { readFileSync } from "node:fs";
import { join } from "node:path";
import { lastPosition, newPlayer, ONE_MERGE_LEFT } from "../cli/support/g2048.mjs";
import { fixture, readJson } from "../cli/support/yams.mjs";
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
  visitWith,
} from "./support/g2048.mjs";
import { drop } from "./support/records.mjs";
import { downloadFrom, expect, test } from "./support/test.mjs";

async function expectScores(page, score, best) {
  await expect(page.getByTestId("score")).toHaveText(`${score}`);
  await expect(page.getByTestId("best")).toHaveText(`${best}`);
}

test("version 1 of the browser's storage opens", async ({ page }) => {
  await visitWith(page, readJson(fixture("g2048/browser-storage-v1.json")));
  await expectScores(page, 1744, 20312);
  await page.getByTestId("previous").click();
  await expectScores(page, 18312, 20312);
  await page.getByTestId("smaller").click();
  await expect(page.getByTestId("status")).toContainText("4×4 game waits");
  await expect(page.getByTestId("score")).toHaveText("100");
});

test("a new game and another size both keep the game in progress", async ({ page }) => {
  await resumeFile(page, ONE_MERGE_LEFT);
  await page.getByTestId("new-game").dblclick();
  await expectScores(page, 0, 1744);
  await visit(page);
  await page.getByTestId("previous").click();
  await expectScores(page, 1744, 1744);
  await page.getByTestId("larger").click();
  await expectScores(page, 0, 0);
  await visit(page);
  await expect(page.getByTestId("size")).toHaveText("5×5");
  await page.getByTestId("smaller").click();
  await expectScores(page, 1744, 1744);
});

test("a game goes from the console to the page and back, and both give the same hint", async ({
  page,
}) => {
  const player = newPlayer();
  const run = player.play(["--size", "5"], ["autoplay 30", "hint"]);
  player.play(["--export", "game.json"]);
  await visit(page);
  await page.getByTestId("file-input").setInputFiles(join(player.home, "game.json"));
  await expectBoard(page, lastPosition(run).board);
  await page.keyboard.press("i");
  await expect(page.getByTestId("status")).toHaveText(run.stdout.match(/Hint.*/)[0]);

  await press(page, OPENING);
  const { name, path } = await downloadFrom(page.getByTestId("download"));
  const back = lastPosition(player.play(["--load", path]));
  expect(back.moves).toBeGreaterThan(30);
  expect(name).toBe(`2048-5x5-${back.score}.json`);
  await expectBoard(page, back.board);
  await expectScores(page, back.score, back.best);
});

test("a file with a forged score is refused, and changes nothing", async ({ page }) => {
  await visit(page);
  const board = await boardOn(page);
  const buffer = Buffer.from(JSON.stringify({ ...readJson(ONE_MERGE_LEFT), score: 99999 }));
  await page
    .getByTestId("file-input")
    .setInputFiles({ name: "forged.json", mimeType: "application/json", buffer });
  await expect(page.getByRole("alert")).toContainText(
    "claims a score of 99999, but its moves give 1744",
  );
  await expectBoard(page, board);
  await expectScores(page, 0, 0);
});

test("games of Yam's are refused with where they open", async ({ page }) => {
  await visit(page);
  await page.getByTestId("file-input").setInputFiles(fixture("browser/export-1.json"));
  await expect(page.getByRole("alert")).toContainText(/games of Yam’s.*My games/);
});

test("a dropped file is loaded, or refused within sight", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page);
  await drop(page, { "notes.txt": "milk" });
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  await drop(page, { "game.json": readFileSync(ONE_MERGE_LEFT, "utf8") });
  await expectScores(page, 1744, 1744);
  await expect(page.getByTestId("board")).toBeInViewport({ ratio: 1 });
});

test("a damaged save is set aside with a message, and the best score survives", async ({
  page,
}) => {
  await resumeFile(page, ONE_MERGE_LEFT);
  await page.evaluate(() => localStorage.setItem("yams.2048.game", '{"format":\ud800'));
  await visit(page);
  await expect(page.getByRole("alert")).toContainText(/damaged.*not valid JSON/);
  await expectScores(page, 0, 1744);
  const { path } = await downloadFrom(page.getByRole("button", { name: "damaged file" }));
  expect(readFileSync(path, "utf8")).toBe('{"format":\uFFFD');
  await page.getByRole("button", { name: "Close" }).click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await visit(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("with storage blocked, the game says so, plays and downloads", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
  await visit(page);
  await expect(page.getByRole("alert")).toContainText("Not saved");
  await press(page, OPENING);
  const { path } = await downloadFrom(page.getByTestId("download"));
  expect(readJson(path).moves).not.toBe("");
});

test("with storage full, the stored game is not overwritten until it has been copied", async ({
  page,
}) => {
  await resumeFile(page, ONE_MERGE_LEFT);
  await page.evaluate(() => {
    for (let length = 2 ** 23; length >= 1; length /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(length));
      } catch {}
    }
  });
  await page.getByTestId("new-game").click();
  await expect(page.getByRole("alert")).toContainText("Not saved");
  expect(await savedMoves(page)).toBe(readJson(ONE_MERGE_LEFT).moves);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await press(page, OPENING);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await visit(page);
  await page.getByTestId("previous").click();
  await expectScores(page, 1744, 1744);
});

test("two tabs share one game", async ({ page, context }) => {
  await resume(page, freshGame(8, 1));
  const other = await context.newPage();
  await visit(other);
  await press(other, ["ArrowUp", "ArrowLeft"]);
  await page.bringToFront();
  await expect(page.getByTestId("status")).toHaveText("2 moves");
  await page.keyboard.press("ArrowDown");
  expect(await savedMoves(page)).toBe("ULD");
});
