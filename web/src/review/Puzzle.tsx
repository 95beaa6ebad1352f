// Try again: a decision put back, where the core grades each move that the player tries.
import type { Move } from "@wasm/bot";
import type { Position } from "@wasm/review";
import type { Moment } from "@wasm/situation";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useWorkerCall } from "../core/use-worker-call";
import { WorkerStatus } from "../ui/WorkerStatus";
import { Chooser } from "./Chooser";
import { Judgement } from "./GradeBadge";
import { text } from "./messages";

interface Props {
  moment: Moment;
  position: Position;
  close(): void;
}

export function Puzzle({ moment, position, close }: Props) {
  const [move, attempt] = useState<Move>();
  const advice = useWorkerCall("advise", moment);
  const request = useMemo(() => (move ? { ...moment, move } : null), [moment, move]);
  const judging = useWorkerCall("grade", request);
  const judged = judging.reply;
  const question = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => question.current?.focus(), []);
  return (
    <div class="stack puzzle" data-testid="puzzle">
      <p ref={question} tabIndex={-1}>
        {text().question(position.rerolls)} <small>{text().upper(position.upper)}</small>
      </p>
      <WorkerStatus outcome={advice} />
      {advice.reply && <Chooser position={position} advice={advice.reply} choose={attempt} />}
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
        {judged?.sound ? text().done : text().close}
      </button>
    </div>
  );
}
