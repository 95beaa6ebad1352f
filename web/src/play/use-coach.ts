import type { Move } from "@wasm/bot";
import type { Grade, Judged } from "@wasm/review";
import type { Option } from "@wasm/solver";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useThought } from "../core/use-thought";
import { announce } from "../shell/announce";
import { useStateFor } from "../shell/hooks";
import { useStore } from "../shell/store";
import type { DeskProps } from "./desk";
import { text } from "./messages";
import { coachMode } from "./preferences";

/** Lesser slips pass without a word, or the coach would never stop talking. */
const COSTLY: Grade[] = ["mistake", "blunder"];

/** Why a move waits for the player's word. */
export interface Doubt {
  move: Move;
  zero: boolean;
  warning?: Judged;
}

export interface Moves {
  doubt?: Doubt;
  /** Plays a move, unless there is a doubt about it. Null takes back the one that waits. */
  propose(move: Move | null): void;
}

/** A move is weighed before it is played, so taking it back shows nothing of the dice to come. */
export function useMoves({ record, match, play }: DeskProps): Moves {
  const watched = useStore(coachMode) === "warnings";
  const [move, propose] = useStateFor<Move | null>(record, null);
  const request = useMemo(() => (watched && move ? { record, move } : null), [watched, move]);
  const { reply, error } = useThought("grade", request);

  const weighed = move !== null && (!request || Boolean(reply ?? error));
  const warning = reply && COSTLY.includes(reply.grade) ? reply : undefined;
  // With real dice the zero was chosen at the table, and a turn takes no more than its six taps.
  const zero =
    !match.realDice && move !== null && "box" in move && match.turn?.offers[move.box]?.score === 0;
  const doubt = weighed && (zero || warning) ? { move, zero, warning } : undefined;
  useLayoutEffect(() => {
    if (!weighed || doubt) return;
    propose(null);
    play(move);
  });
  return { doubt, propose };
}

export interface Hint {
  best?: Option;
  said?: string;
  /** Absent while the coach is off. */
  ask?(): void;
}

export function useHint({ record, match }: DeskProps): Hint {
  const isOn = useStore(coachMode) !== "off";
  const rules = match.rules.id;
  // Solved ahead, so that the first answer does not keep the player waiting.
  useThought(
    "solve",
    useMemo(() => (isOn ? { rules } : null), [isOn, rules]),
  );
  const [request, setRequest] = useStateFor<{ record: string } | null>(record, null);
  const { reply, error } = useThought("advise", request);
  const [best, next] = reply?.options ?? [];
  const advice = best && text().advice(best.label, next && `${next.label} (${next.costLabel})`);
  useLayoutEffect(() => {
    if (advice) announce(advice);
  }, [reply]);
  return {
    best,
    said: request ? (advice ?? error ?? text().thinking) : undefined,
    ask: isOn ? () => setRequest({ record }) : undefined,
  };
}
