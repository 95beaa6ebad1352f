import { attempt } from "../core/attempt";
import { randomSeed } from "../core/seed";
import { newId, writeGame } from "../games/shelf";
import { navigate } from "../shell/router";
import type { Plan } from "./preferences";

/** YYYY-MM-DD, where the players are. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Saves a new game and goes to it, or returns the core's reason why not. */
export function beginGame({ players, rules, realDice }: Plan, seed = ""): string | undefined {
  const { reply, error } = attempt("begin", {
    players,
    rules,
    seed: realDice ? null : seed.trim() || randomSeed(),
    date: today(),
  });
  if (!reply) return error;
  const id = newId(reply.match.date);
  writeGame(id, reply.record);
  navigate(["play", id]);
  return undefined;
}
