import type { Advice, Option } from "@wasm/solver";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useWorkerCall } from "../core/use-worker-call";
import { announce } from "../shell/announce";
import { useStateFor } from "../shell/hooks";
import { useStore } from "../shell/store";
import { rulesToPlay } from "./game-rules";
import { text } from "./messages";
import type { PlayProps } from "./play-area";
import { coachMode } from "./preferences";

export interface Hint {
  best?: Option;
  said?: string;
  advice?: Advice;
  /** It was asked for, and has not come yet. */
  awaited: boolean;
  /** Absent while the coach is off, as it is at a table and in the daily game. */
  ask?(): void;
}

export function useHint({ record, match, play }: PlayProps): Hint {
  const isOn = useStore(coachMode) !== "off" && match.allowsHelp;
  // Solved ahead, so that the first answer does not keep the player waiting.
  useWorkerCall(
    "solve",
    useMemo(() => (isOn ? { rules: rulesToPlay(match.rules) } : null), [isOn]),
  );
  const [request, setRequest] = useStateFor<{ record: string } | null>(record, null);
  const { reply: advice, error } = useWorkerCall("advise", request);
  const best = advice?.options[advice.toWin?.option ?? 0];
  const reason = advice?.toWin?.reason ?? advice?.reason;
  useLayoutEffect(() => {
    if (!best) return;
    play({ hint: true });
    announce(`${text().advice(best.label)} ${reason}`);
  }, [advice]);
  return {
    best,
    advice,
    awaited: request !== null && !advice && !error,
    said: request ? (reason ?? error ?? text().thinking) : undefined,
    ask: isOn ? () => setRequest({ record }) : undefined,
  };
}
