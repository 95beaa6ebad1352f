import type { PlayedMove } from "@wasm/bot";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useWorkerCall } from "../core/use-worker-call";
import { useStateFor } from "../shell/hooks";
import type { PlayProps } from "./play-area";

/** A move takes two such steps, so that it can be followed: it is shown, then it is played. */
const PACE_MS = 550;

export interface Bot {
  /** The move that it is about to play. */
  move?: PlayedMove;
  error?: string;
  /** Plays without a pause until it is a person's turn. After an error, it tries again. */
  hurry(): void;
}

/** Plays for the player whose turn it is, while `active`. The worker does the thinking. */
export function useBot({ record, play }: PlayProps, active: boolean): Bot {
  const [hurried, setHurried] = useStateFor(active, false);
  const [tries, setTries] = useState(0);
  const [shown, setShown] = useStateFor(record, false);
  const request = useMemo(() => (active ? { record } : null), [active, record, tries]);
  const { reply: move, error } = useWorkerCall("botMove", request);
  useEffect(() => {
    if (!move) return undefined;
    const next = () => (shown || hurried ? play(move) : setShown(true));
    const timer = setTimeout(next, hurried ? 0 : PACE_MS);
    return () => clearTimeout(timer);
  }, [move, shown, hurried]);
  return {
    move: shown ? move : undefined,
    error,
    hurry: () => (error ? setTries(tries + 1) : setHurried(true)),
  };
}
