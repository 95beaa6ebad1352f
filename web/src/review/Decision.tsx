import type { Decision } from "@wasm/review";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { SmallDice } from "../ui/Die";
import { Icon } from "../ui/Icon";
import { TurnLink } from "../ui/TurnLink";
import { Judgement } from "./GradeBadge";
import { text } from "./messages";
import { Puzzle } from "./Puzzle";

interface Props {
  decision: Decision;
}

/** The grade, the cost, what was played and what was best. Try again puts a puzzle in their place. */
export function DecisionNote({ decision }: Props) {
  const { grade, played, best, position } = decision;
  const [trying, setTrying] = useState<boolean>();
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (trying === false) button.current?.focus();
  }, [trying]);
  if (trying) return <Puzzle position={position} close={() => setTrying(false)} />;
  return (
    <div class="decision" data-testid="decision">
      <Judgement judged={decision} />
      {grade === "best" ? (
        <p class="best-move">{played.label}</p>
      ) : (
        <>
          <button
            ref={button}
            type="button"
            class="button quiet"
            data-testid="try-again"
            onClick={() => setTrying(true)}
          >
            <Icon name="undo" />
            {text().tryAgain}
          </button>
          <dl>
            <Move label={text().played} move={played.label} />
            <Move label={text().best} move={best.label} />
          </dl>
        </>
      )}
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
