import type { Move } from "@wasm/bot";
import type { Grade, Judged } from "@wasm/review";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useWorkerCall } from "../core/use-worker-call";
import { useStateFor } from "../shell/hooks";
import { useStore } from "../shell/store";
import type { CellMove } from "./cells";
import type { PlayProps } from "./play-area";
import { coachMode } from "./preferences";

/** Lesser slips pass without a word, or the coach would never stop talking. */
const COSTLY: Grade[] = ["mistake", "blunder"];

type TurnMove = Move | CellMove;

const canBeGraded = (move: TurnMove): move is Move => "keep" in move || "box" in move;

/** Why a move waits for the player's word. */
export interface PendingConfirmation {
  move: TurnMove;
  /** Absent where the question is only about a zero or a strike. */
  warning?: Judged;
}

export interface Moves {
  pending?: PendingConfirmation;
  /** Plays a move, unless it must be confirmed first. Null takes back the one that waits. */
  propose(move: TurnMove | null): void;
}

/** A move is weighed before it is played, so taking it back shows nothing of the dice to come. */
export function useMoves({ record, match, play }: PlayProps): Moves {
  const watched = useStore(coachMode) === "warnings" && match.solvable;
  const [move, propose] = useStateFor<TurnMove | null>(record, null);
  const request = useMemo(
    () => (watched && move && canBeGraded(move) ? { record, move } : null),
    [watched, move],
  );
  const { reply, error } = useWorkerCall("grade", request);

  const weighed = move !== null && (!request || Boolean(reply ?? error));
  const warning = reply && COSTLY.includes(reply.grade) ? reply : undefined;
  // With real dice the zero was chosen at the table, and a turn takes no more than its six taps.
  const zero =
    !match.realDice &&
    move !== null &&
    ("strike" in move || ("box" in move && match.turn?.offers[move.box]?.score === 0));
  const pending = weighed && (zero || warning) ? { move, warning } : undefined;
  useLayoutEffect(() => {
    if (!weighed || pending) return;
    propose(null);
    play(move);
  });
  return { pending, propose };
}
