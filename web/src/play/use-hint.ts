import type { Option } from "@wasm/solver";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useWorkerCall } from "../core/use-worker-call";
import { announce } from "../shell/announce";
import { withMinusSign } from "../shell/format";
import { useStateFor } from "../shell/hooks";
import { useStore } from "../shell/store";
import { rulesToPlay } from "./game-rules";
import { text } from "./messages";
import type { PlayProps } from "./play-area";
import { coachMode } from "./preferences";

export interface Hint {
  best?: Option;
  said?: string;
  /** It was asked for, and has not come yet. */
  awaited: boolean;
  /** Absent while the coach is off, as it is at a table. */
  ask?(): void;
}

export function useHint({ record, match }: PlayProps): Hint {
  const isOn = useStore(coachMode) !== "off" && !match.atTable;
  // Solved ahead, so that the first answer does not keep the player waiting.
  useWorkerCall(
    "solve",
    useMemo(() => (isOn ? { rules: rulesToPlay(match.rules) } : null), [isOn]),
  );
  const [request, setRequest] = useStateFor<{ record: string } | null>(record, null);
  const { reply, error } = useWorkerCall("advise", request);
  const [best, next] = reply?.options ?? [];
  const advice =
    best && text().advice(best.label, next && `${next.label} (${withMinusSign(next.costLabel)})`);
  useLayoutEffect(() => {
    if (advice) announce(advice);
  }, [reply]);
  return {
    best,
    awaited: request !== null && !reply && !error,
    said: request ? (advice ?? error ?? text().thinking) : undefined,
    ask: isOn ? () => setRequest({ record }) : undefined,
  };
}
