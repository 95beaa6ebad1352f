// Every move of a position, best first, with its odds.
import "style:ranked";
import type { Advice, Option } from "@wasm/solver";
import { percent, withMinusSign } from "../shell/format";
import { useStateFor } from "../shell/hooks";
import { text } from "./messages";

const FIRST_RANKED = 5;

/** A chance that rounds to nothing. */
const UNSEEN = 0.005;

export function Ranked({ advice }: { advice: Advice }) {
  const { options, toWin } = advice;
  const [all, showAll] = useStateFor(advice, false);
  const isBonusOpen = options.some(({ bonus = 0 }) => bonus > UNSEEN && bonus < 1 - UNSEEN);
  return (
    <div class="stack ranked" data-testid="ranked">
      <ol>
        {options.map(
          (option, index) =>
            (all || index < FIRST_RANKED || index === toWin?.option) && (
              <Row
                key={option.action}
                option={option}
                showsBonus={isBonusOpen}
                isToWin={index === toWin?.option}
              />
            ),
        )}
      </ol>
      {!advice.exact && <small>{text().estimates}</small>}
      {options.length > FIRST_RANKED && (
        <button
          type="button"
          class="button quiet"
          data-testid="all-moves"
          onClick={() => showAll(!all)}
        >
          {all ? text().fewerMoves : text().allMoves(options.length)}
        </button>
      )}
    </div>
  );
}

function Row(props: { option: Option; showsBonus: boolean; isToWin: boolean }) {
  const { label, cost, costLabel, makesLabel, bonus = 0, win } = props.option;
  return (
    <li class={cost === 0 || props.isToWin ? "top" : undefined} data-testid="ranked-move">
      <p>
        <bdi>{label}</bdi>
        <strong>{withMinusSign(costLabel)}</strong>
      </p>
      <small>{makesLabel}</small>
      {(props.showsBonus || win !== undefined) && (
        <p class="odds">
          {props.showsBonus && <span>{text().bonusChance(percent(bonus))}</span>}
          {win !== undefined && <span>{text().winChance(percent(win, 1))}</span>}
          {props.isToWin && <b>{text().bestToWin}</b>}
        </p>
      )}
    </li>
  );
}
