import type { Decision } from "@wasm/review";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { SmallDice } from "../ui/Die";
import { Icon } from "../ui/Icon";
import { TurnLink } from "../ui/TurnLink";
import { Explore, ReviewedRecord } from "./context";
import { Judgement } from "./GradeBadge";
import { text } from "./messages";
import { Puzzle } from "./Puzzle";

interface Props {
  decision: Decision;
}

/** The grade, the cost and what was played. What was better is hidden until it is asked for. */
export function DecisionNote({ decision }: Props) {
  const { played, advised, position, player, round, choice, reason } = decision;
  const record = useContext(ReviewedRecord);
  const explore = useContext(Explore);
  const moment = useMemo(
    () => ({ ...record, decision: { player, round, choice } }),
    [record, player, round, choice],
  );
  const [stage, setStage] = useState<"hidden" | "trying" | "shown">("hidden");
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (stage === "shown") button.current?.focus();
  }, [stage]);
  if (stage === "trying")
    return <Puzzle moment={moment} position={position} close={() => setStage("shown")} />;
  const hasAnswer = advised.label !== played.label;
  const isTold = !hasAnswer || stage === "shown";
  return (
    <div class="decision" data-testid="decision">
      <Judgement judged={decision} />
      {reason ? (
        <dl>
          <Move label={text().played} move={played.label} />
          {hasAnswer && isTold && <Move label={text().best} move={advised.label} />}
        </dl>
      ) : (
        <p class="best-move">{played.label}</p>
      )}
      {reason && isTold && (
        <p class="reason" data-testid="reason">
          {reason}
        </p>
      )}
      <div class="decision-tools">
        {hasAnswer && (
          <button
            ref={button}
            type="button"
            class="button quiet"
            data-testid="try-again"
            onClick={() => setStage("trying")}
          >
            <Icon name="undo" />
            {text().tryAgain}
          </button>
        )}
        {!isTold && (
          <button
            type="button"
            class="button quiet"
            data-testid="show-answer"
            onClick={() => setStage("shown")}
          >
            {text().answer}
          </button>
        )}
        {explore && (
          <button
            type="button"
            class="button quiet"
            data-testid="analyse"
            onClick={() => explore(moment)}
          >
            {text().analyse}
          </button>
        )}
      </div>
    </div>
  );
}

const Move = ({ label, move }: { label: string; move: string }) => (
  <div>
    <dt>{label}</dt>
    <dd>{move}</dd>
  </div>
);

/** When a decision was made and on what dice, as a link to its turn. */
export const Moment = ({ decision }: Props) => (
  <TurnLink class="moment" to={decision}>
    <span>{text().moment(decision.round, decision.roll)}</span>
    <SmallDice faces={decision.position.dice} />
  </TurnLink>
);
