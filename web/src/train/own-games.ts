// Whose training it is, and the games that it learns from.
import type { OwnGames } from "@wasm/training";
import { useMemo } from "preact/hooks";
import type { GivenRules } from "../analysis/address";
import { call } from "../core/client";
import { revision, storedGames } from "../games/save-store";
import { createStore, useStore } from "../shell/store";
import { nameMerges } from "../stats/merges";

/** Undefined for the person who has played most. */
export const trainee = createStore<string | undefined>(undefined);

/** Those of new puzzles and of the daily game. Undefined for the default. */
export const trainingRules = createStore<GivenRules | undefined>(undefined);

export const useTrainingRules = () =>
  useStore(trainingRules) ?? call("choices", {}).rules[0]?.id ?? "";

export function useOwnGames(): OwnGames {
  const player = useStore(trainee);
  const { merges } = useStore(nameMerges);
  return useMemo(
    () => ({
      records: storedGames().map(({ id, record }) => ({ file: id, record })),
      player,
      merges,
    }),
    [useStore(revision), player, merges],
  );
}
