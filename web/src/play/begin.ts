import type { Setup } from "@wasm/play";
import { attempt } from "../core/attempt";
import { randomSeed } from "../core/seed";
import { newId, writeGame } from "../games/save-store";
import { today } from "../shell/format";
import { navigate } from "../shell/router";

/** Saves a new game and goes to it, or returns the core's reason why not. */
export function beginGame(
  {
    players,
    rules,
    realDice,
    daily,
  }: Pick<Setup, "players" | "rules" | "daily"> & { realDice: boolean },
  seed = "",
): string | undefined {
  const { reply, error } = attempt("begin", {
    players,
    rules,
    seed: realDice ? null : seed.trim() || randomSeed(),
    daily,
    date: today(),
    entropy: randomSeed(),
  });
  if (!reply) return error;
  const id = newId(reply.match.date);
  writeGame(id, reply.record);
  navigate(["play", id]);
  return undefined;
}
