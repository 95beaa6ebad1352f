// Console games, for the tests of playing and saving.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { until } from "./terminal.mjs";
import { environment, newFolder, program, readJson, yams } from "./yams.mjs";

/** Their first roll is 2 2 3 4 5. */
export const TWO = ["--players", "Léa,Basile", "--seed", "1"];

export const lines = (...commands) => `${commands.flat().join("\n")}\n`;

/** The commands with which every player fills the first `rounds` boxes, in the card's order. */
export const inOrder = (rounds, players = 2) =>
  Array.from({ length: rounds * players }, (_, i) => `score ${Math.floor(i / players) + 1}`);

export const turnsOf = (record) => record.rounds.flatMap((round) => round.results);

export const reportOn = (path) => JSON.parse(yams(["verify", "--json", path]).stdout);

/** Plays these commands into game.json. The result also has `cwd`, `path` and `record`. */
export function play(args, commands = [], { cwd = newFolder(), ...options } = {}) {
  const input = commands.length > 0 ? lines(commands) : "";
  const result = yams([...args, "--out", "game.json"], { cwd, input, ...options });
  const path = join(cwd, "game.json");
  return { ...result, cwd, path, record: existsSync(path) ? readJson(path) : undefined };
}

/** Starts a plain game whose input stays open. `send` waits until the commands are obeyed. */
export async function startPlain(t, args, { cwd = newFolder(), env = {} } = {}) {
  const child = spawn(program, args, { cwd, env: environment(cwd, env) });
  t.after(() => child.kill("SIGKILL"));
  const game = { child, cwd, stdout: "", stderr: "", ended: once(child, "close") };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      game[stream] += text;
    });
  }
  // The help follows the commands' own output, so it tells that they are done.
  const helps = () => game.stdout.split("show this list").length;
  game.send = async (...commands) => {
    const before = helps();
    child.stdin.write(lines(commands, "help"));
    await until(() => helps() > before || child.exitCode !== null);
    assert.equal(child.exitCode, null, game.stderr);
  };
  await game.send();
  return game;
}
