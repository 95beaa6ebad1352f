import type { Move } from "@wasm/bot";
import type { Grade, Judged } from "@wasm/review";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useThought } from "../core/use-thought";
import { useStateFor } from "../shell/hooks";
import { useStore } from "../shell/store";
import type { DeskProps } from "./desk";
import { coachMode } from "./preferences";

/** Lesser slips pass without a word, or the coach would never stop talking. */
const COSTLY: Grade[] = ["mistake", "blunder"];

/** Why a move waits for the player's word. */
export interface Doubt {
  move: Move;
  /** Absent where the doubt is only about taking a zero. */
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
  const doubt = weighed && (zero || warning) ? { move, warning } : undefined;
  useLayoutEffect(() => {
    if (!weighed || doubt) return;
    propose(null);
    play(move);
  });
  return { doubt, propose };
}
