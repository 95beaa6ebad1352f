import type { Move } from "@wasm/bot";
import type { Grade, Judged } from "@wasm/review";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { learning } from "../core/learning";
import { useWorkerCall } from "../core/use-worker-call";
import { useStateFor } from "../shell/hooks";
import { useStore } from "../shell/store";
import type { PlayProps } from "./play-area";
import { coachMode } from "./preferences";

/** Lesser slips pass without a word, or the coach would never stop talking. */
const COSTLY: Grade[] = ["mistake", "blunder"];

const COSTLY_CHANCE = 0.05;

const isCostly = ({ grade, sound, winCost = 0 }: Judged) =>
  !sound && (COSTLY.includes(grade) || winCost >= COSTLY_CHANCE);

/** Why a move waits for the player's word. */
export interface PendingConfirmation {
  move: Move;
  /** Absent where the question is only about a zero or a strike. */
  warning?: Judged;
}

export interface Moves {
  pending?: PendingConfirmation;
  /** Plays a move, unless it must be confirmed first. Null takes back the one that waits. */
  propose(move: Move | null): void;
}

/** A move is weighed before it is played, so taking it back shows nothing of the dice to come. */
export function useMoves({ record, match, play }: PlayProps): Moves {
  // A coach that is still learning the rules keeps nobody waiting.
  const isReady = useStore(learning) === null;
  const watched = useStore(coachMode) === "warnings" && isReady && match.allowsHelp;
  const [move, propose] = useStateFor<Move | null>(record, null);
  const request = useMemo(() => (watched && move ? { record, move } : null), [watched, move]);
  const { reply, error } = useWorkerCall("grade", request);

  const weighed = move !== null && (!request || Boolean(reply ?? error));
  const warning = reply && isCostly(reply) ? reply : undefined;
  useLayoutEffect(() => {
    if (warning) play({ hint: true });
  }, [warning]);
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
