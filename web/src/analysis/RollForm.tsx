// The dice of a situation, and how they came.
import type { Position } from "@wasm/review";
import type { Change, Situation } from "@wasm/situation";
import { useState } from "preact/hooks";
import { cellLabel } from "../ui/card-lines";
import { Die, FACES } from "../ui/Die";
import { text as uiText } from "../ui/messages";
import { text } from "./messages";

interface Props {
  situation: Situation;
  position: Position;
  change(change: Change): void;
}

const REROLLS = [2, 1, 0];

export function RollForm(props: Props) {
  const { situation, position, change } = props;
  const hasDry = situation.rules.columns.some(({ kind }) => kind === "dry");
  return (
    <div class="stack felt roll-form">
      <DicePicker {...props} />
      <div class="row" role="group" aria-label={text().rollsLeft}>
        <span class="eyebrow">{text().rollsLeft}</span>
        <div class="segments">
          {REROLLS.map((rerolls) => (
            <button
              key={rerolls}
              type="button"
              aria-pressed={rerolls === position.rerolls}
              data-testid={`rerolls-${rerolls}`}
              onClick={() => change({ rerolls })}
            >
              {rerolls}
            </button>
          ))}
        </div>
      </div>
      {hasDry && position.rerolls !== REROLLS[0] && (
        <label class="row">
          <input
            type="checkbox"
            checked={Boolean(position.dry)}
            onChange={({ currentTarget }) => change({ dry: currentTarget.checked })}
          />
          {text().dry}
        </label>
      )}
      <CallSelect {...props} />
    </div>
  );
}

/** A face goes to the die that is picked, and the next one is picked: five taps make a roll. */
function DicePicker({ position: { dice }, change }: Props) {
  const [picked, pick] = useState<number | null>(null);
  const setFace = (place: number, face: number) => {
    change({ dice: dice.with(place, face) });
    pick(place + 1 < dice.length ? place + 1 : null);
  };
  return (
    <>
      <div class="puzzle-dice">
        {dice.map((face, place) => (
          <button
            key={place}
            type="button"
            aria-label={text().changeDie(face, place + 1)}
            aria-pressed={place === picked}
            data-face={face}
            data-testid={`die-${place}`}
            onClick={() => pick(place === picked ? null : place)}
          >
            <Die face={face} decorative />
          </button>
        ))}
      </div>
      {picked !== null && (
        <div class="puzzle-dice faces" data-quick-taps>
          {FACES.map((face) => (
            <button
              key={face}
              type="button"
              aria-label={uiText().die(face)}
              data-testid={`face-${face}`}
              onClick={() => setFace(picked, face)}
            >
              <Die face={face} decorative />
            </button>
          ))}
        </div>
      )}
    </>
  );
}

function CallSelect({ situation: { rules }, position, change }: Props) {
  const keys = rules.lines
    .flatMap(({ cells }) => cells.filter((_, column) => rules.columns[column]?.kind === "called"))
    .filter((key) => position.open.includes(key));
  if (keys.length === 0) return null;
  return (
    <label class="field">
      <span class="eyebrow">{text().called}</span>
      <select
        class="input"
        value={position.called ?? ""}
        onChange={({ currentTarget }) => change({ called: currentTarget.value || null })}
      >
        <option value="">{text().notCalled}</option>
        {keys.map((key) => (
          <option key={key} value={key}>
            {cellLabel(rules, key)}
          </option>
        ))}
      </select>
    </label>
  );
}
