// Reading and driving 2048.html.
import { readFileSync } from "node:fs";
import { expect } from "./test.mjs";

export const OPENING = Array(3).fill(["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"]).flat();

/** The text of a saved game in which no move has been played. */
export const freshGame = (size, seed) =>
  JSON.stringify({ format: "yams-2048", version: 1, size, seed: `${seed}`, score: 0, moves: "" });

export async function visit(page, address = "2048.html") {
  await page.goto(address);
  await expect(page.getByTestId("board")).toBeVisible();
}

/** Opens the page, with these keys in its storage. */
export async function visitWith(page, storage) {
  await visit(page);
  await page.evaluate((entries) => void Object.assign(localStorage, entries), storage);
  await visit(page);
}

export const resume = (page, text) => visitWith(page, { "yams.2048.game": text });
export const resumeFile = (page, path) => resume(page, readFileSync(path, "utf8"));

export async function press(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** The board as a screen reader finds it, with 0 for an empty cell. */
export const boardOn = (page) =>
  page
    .getByTestId("board")
    .getByRole("row")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.children].map((cell) => Number(cell.ariaLabel) || 0)),
    );

export const expectBoard = (page, board) => expect.poll(() => boardOn(page)).toEqual(board);

export const savedMoves = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem("yams.2048.game")).moves);
