// A player of 2048, whose saves last from one run of the program to the next.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fixture, newFolder, yams } from "./yams.mjs";

/** A full board with one merge left, downwards or upwards. */
export const ONE_MERGE_LEFT = fixture("g2048/game-v1.json");

/** A move to the left makes 2048, and the new tile then blocks the board. */
export const WIN_AND_BLOCK = fixture("g2048/win-and-block-v1.json");

export function newPlayer() {
  const home = newFolder();
  const file = (name) => join(home, ".local/share/yams/2048", `${name}.json`);
  return {
    home,
    file,
    saved: (name = "game") => JSON.parse(readFileSync(file(name), "utf8")),
    /** Runs `yams 2048`, with one command a line. */
    play: (args, lines = [], options = {}) =>
      yams(["2048", ...args], { cwd: home, input: lines.join("\n"), ...options }),
  };
}

/** Every board that the plain console printed, as `{board, score, best, moves}`. */
export const positionsIn = (stdout) =>
  [...stdout.matchAll(/((?:^[ .\d]+\n)+)Score: (\d+) {2}Best: (\d+) {2}Moves: (\d+)$/gm)].map(
    ([, rows, score, best, moves]) => ({
      board: rows.match(/.+/g).map((row) => row.match(/\S+/g).map((cell) => Number(cell) || 0)),
      score: Number(score),
      best: Number(best),
      moves: Number(moves),
    }),
  );

export const lastPosition = ({ stdout }) => positionsIn(stdout).at(-1);
