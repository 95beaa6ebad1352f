// Try again: a position put back, where the core grades each move that the player tries.
import type { Move } from "@wasm/bot";
import type { Position } from "@wasm/review";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useWorkerCall } from "../core/use-worker-call";
import { Die } from "../ui/Die";
import { WorkerStatus } from "../ui/WorkerStatus";
import { Judgement } from "./GradeBadge";
import { text } from "./messages";

interface Props {
  position: Position;
  attempt(move: Move): void;
}

export function Puzzle({ position, close }: { position: Position; close(): void }) {
  const [move, attempt] = useState<Move>();
  const request = useMemo(() => (move ? { position, move } : null), [position, move]);
  const judging = useWorkerCall("grade", request);
  const judged = judging.reply;
  const question = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => question.current?.focus(), []);
  return (
    <div class="stack puzzle" data-testid="puzzle">
      <p ref={question} tabIndex={-1}>
        {text().question(position.rerolls)} <small>{text().upper(position.upper)}</small>
      </p>
      {position.rerolls > 0 && <Keeps position={position} attempt={attempt} />}
      <Boxes position={position} attempt={attempt} />
      <div class="outcome" role="status" data-testid="puzzle-outcome">
        {judging.error}
        {judged && (
          <>
            <p>{judged.played.label}</p>
            <Judgement judged={judged} />
          </>
        )}
      </div>
      <button type="button" class="button" data-testid="puzzle-close" onClick={close}>
        {judged?.grade === "best" ? text().done : text().close}
      </button>
    </div>
  );
}

function Keeps({ position: { dice }, attempt }: Props) {
  const [kept, setKept] = useState(dice.map(() => false));
  const keep = dice.filter((_, index) => kept[index]);
  const toRoll = dice.length - keep.length;
  return (
    <div class="stack felt">
      <div class="puzzle-dice" data-quick-taps>
        {dice.map((face, index) => (
          <button
            key={index}
            type="button"
            aria-label={text().keepDie(face)}
            aria-pressed={kept[index]}
            onClick={() => setKept(kept.with(index, !kept[index]))}
          >
            <Die face={face} decorative />
          </button>
        ))}
      </div>
      <button
        type="button"
        class="button primary"
        disabled={toRoll === 0}
        data-testid="puzzle-roll"
        onClick={() => attempt({ keep })}
      >
        {text().roll(toRoll)}
      </button>
    </div>
  );
}

/** The boxes that the core allows, in the card's order, which gives nothing away. */
function Boxes({ position, attempt }: Props) {
  const advice = useWorkerCall("advise", position);
  const options = position.open.flatMap(
    (id) =>
      advice.reply?.options
        .filter((option) => "box" in option && option.box === id)
        .map(({ label }) => ({ id, label })) ?? [],
  );
  return (
    <div class="puzzle-boxes" role="group" aria-label={text().openBoxes}>
      <WorkerStatus outcome={advice} />
      {options.map(({ id, label }) => (
        <button
          key={id}
          type="button"
          class="button"
          data-testid={`puzzle-${id}`}
          onClick={() => attempt({ box: id })}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
