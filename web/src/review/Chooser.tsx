// Asks for a move in a position: the dice to keep, or a box. It gives nothing away.
import type { Move } from "@wasm/bot";
import type { Position } from "@wasm/review";
import type { Advice, Option } from "@wasm/solver";
import { useStateFor } from "../shell/hooks";
import { Die } from "../ui/Die";
import { text } from "./messages";

interface Props {
  position: Position;
  /** It tells which moves are allowed. */
  advice: Advice;
  choose(move: Move): void;
}

export const Chooser = (props: Props) => (
  <>
    <Keeps {...props} />
    <Cells {...props} />
  </>
);

function Keeps({ position, choose }: Props) {
  const { dice, rerolls } = position;
  const none = dice.map(() => false);
  const [kept, setKept] = useStateFor(position, none);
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
            disabled={rerolls === 0}
            data-face={face}
            onClick={() => setKept(kept.with(index, !kept[index]))}
          >
            <Die face={face} decorative />
          </button>
        ))}
      </div>
      {rerolls > 0 && (
        <button
          type="button"
          class="button primary"
          disabled={toRoll === 0}
          data-testid="puzzle-roll"
          onClick={() => choose({ keep })}
        >
          {text().roll(toRoll)}
        </button>
      )}
    </div>
  );
}

/** An option without its figures. */
export function moveOf(option: Option): Move {
  if ("keep" in option) return { keep: option.keep };
  if ("box" in option) return { box: option.box };
  return "strike" in option ? { strike: option.strike } : { call: option.call };
}

/** In the card's order, and not in that of the advice. */
function Cells({ position, advice, choose }: Props) {
  const cells = ["score", "strike", "call"].flatMap((verb) =>
    position.open.flatMap((key) => {
      const option = advice.options.find(({ action }) => action === `${verb} ${key}`);
      return option ? { option, id: verb === "score" ? key : `${verb}-${key}` } : [];
    }),
  );
  return (
    <div class="puzzle-boxes" role="group" aria-label={text().openBoxes}>
      {cells.map(({ option, id }) => (
        <button
          key={id}
          type="button"
          class="button"
          data-testid={`puzzle-${id}`}
          onClick={() => choose(moveOf(option))}
        >
          {option.label}
        </button>
      ))}
    </div>
  );
}
