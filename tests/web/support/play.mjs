// Plays on the page as a user would.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { newFolder, yams } from "../../cli/support/yams.mjs";
import { downloadFrom, expect } from "./test.mjs";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

/** The boxes of the default card, in order. */
export const BOXES = [
  ...[1, 2, 3, 4, 5, 6].map((face) => `nombre${face}`),
  ...["brelan", "carre", "full", "petite", "grande", "yams", "chance"],
];

export async function tap(page, ...testIds) {
  for (const id of testIds) await page.getByTestId(id).click();
}

/** `players` are names, or levels as in "bot:expert". `choices` are test ids, as "dice-real". */
export async function begin(page, options = {}) {
  const { address = "./", seed = 5, players = ["Léa", "Basile"], choices = [] } = options;
  await page.goto(`${address}?seed=${seed}#/new`);
  if (players.length === 1) await tap(page, "remove-2");
  for (const [seat, player] of players.entries()) {
    if (seat >= 2) await tap(page, "add-player");
    const [, level] = player.split("bot:");
    if (level) await page.getByTestId(`kind-${seat + 1}`).selectOption(level);
    else await page.getByTestId(`name-${seat + 1}`).fill(player);
  }
  await tap(page, ...choices, "start");
  await expect(page.getByTestId("turn")).toBeVisible();
}

/** The faces on the table, as "11445". */
export async function dice(page) {
  await page.getByTestId("die-4").waitFor();
  return page
    .getByTestId(/^die-\d$/)
    .evaluateAll((all) => all.map((die) => die.dataset.face).join(""));
}

/** Fills a box with screen dice, and takes the zero if it is one. */
export async function score(page, box) {
  const button = page.getByTestId(`box-${box}`);
  await expect(button).toBeEnabled();
  const isZero = (await button.locator("b").textContent()) === "0";
  await button.click();
  if (isZero) await tap(page, "confirm");
}

export async function scoreRounds(page, boxes, people = 2) {
  for (const box of boxes) for (let seat = 0; seat < people; seat++) await score(page, box);
}

export const enter = (page, faces) => tap(page, ...[...faces].map((face) => `face-${face}`));

/** A turn without dice. `points` is a score, or "strike". */
export const write = (page, box, points) => tap(page, `box-${box}`, `write-${points}`);

export const expectTurn = (page, name, round) =>
  expect(page.getByTestId("turn")).toHaveText(new RegExp(`^${name}\\s*Round ${round} of`));

/** Downloads the game, and has `yams verify` find nothing in it. */
export async function verifiedDownload(page, testId = "download") {
  const { path } = await downloadFrom(page.getByTestId(testId));
  const { status, stdout } = yams(["verify", "--json", path]);
  const report = JSON.parse(stdout);
  expect({ status, findings: report.findings }).toEqual({ status: 0, findings: [] });
  const text = readFileSync(path, "utf8");
  return { path, text, report, record: JSON.parse(text) };
}

/** The record that the console writes for these lines. */
export function playedInConsole(args, lines) {
  const out = join(newFolder(), "game.json");
  const { status } = yams(["play", ...args, "--out", out], { input: lines.join("\n") });
  expect(status).toBe(0);
  return readFileSync(out, "utf8");
}

/** Each game has an id of its own, and two programs may run on each side of midnight. */
export const undated = (text) => text.replace(/"(date|id)": "[^"]+"/g, "");

/** The texts of the saved games, oldest first. */
export const savedGames = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith("yams.game."))
      .sort()
      .map((key) => localStorage[key]),
  );

/** Opens the page at `hash` with these entries in its storage. */
export async function withStorage(page, entries, hash = "") {
  await page.goto(`./${hash}`);
  await page.evaluate((all) => Object.assign(localStorage, all), entries);
  await page.reload();
}

/** Takes up all the room that the storage has left. Removing "ballast" gives most of it back. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    localStorage.ballast = "x".repeat(4_000_000);
    localStorage.rest = "";
    for (let size = 1 << 21; size >= 1; size >>= 1) {
      try {
        localStorage[size > 64 ? size : "rest"] += "x".repeat(size);
      } catch {
        // Too much: try half of it.
      }
    }
  });

/** The one saved game is as it was, except that an undo has marked the first player. */
export async function expectSavedButHelped(page, [before]) {
  const expected = JSON.parse(before);
  expected.players[0].helped = true;
  expect((await savedGames(page)).map((game) => JSON.parse(game))).toEqual([expected]);
}
