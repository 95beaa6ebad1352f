// What a box asks of the dice, chosen from lists.
import { useState } from "preact/hooks";
import { call } from "../../core/client";
import { Die, FACES } from "../../ui/Die";
import { Icon } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import { BLANK_FACES, type Condition, conditionsOf, patternsOf } from "./conditions";
import { parts } from "./core";
import { NumberField, Select } from "./fields";
import { text } from "./messages";

interface Props {
  needs?: string[];
  /** Returns the patterns as the box then has them, or null where they were refused. */
  change(needs?: string[]): string[] | null;
}

export function Needs({ needs = [], change }: Props) {
  // The rows stay as they were made, though the patterns could be grouped in another way.
  const [made, setMade] = useState<{ rows: Condition[]; needs: string[] }>();
  const rows = made && `${made.needs}` === `${needs}` ? made.rows : conditionsOf(needs);
  const setRows = (next: Condition[]) => {
    const taken = change(patternsOf(next));
    setMade(taken ? { rows: next, needs: taken } : { rows, needs });
  };
  return (
    <div class="needs" role="group" aria-label={text().needs}>
      <span>{text().needs}</span>
      {rows.map((row, index) => (
        <Row
          key={index}
          number={index + 1}
          condition={row}
          change={(to) => setRows(rows.with(index, to))}
          remove={rows.length > 1 ? () => setRows(rows.toSpliced(index, 1)) : undefined}
        />
      ))}
      {needs.length > 0 && needs.length < parts().limits.patterns && (
        <button
          type="button"
          class="button quiet"
          data-testid="add-need"
          onClick={() => setRows([...rows, { kind: "faces", faces: BLANK_FACES }])}
        >
          <Icon name="plus" />
          {text().addNeed}
        </button>
      )}
    </div>
  );
}

const idOf = (condition: Condition) =>
  condition.kind === "named" ? condition.needs.join() : condition.kind;

const inWords = (needs: string[]) =>
  call("readRules", { rules: { boxes: [{ id: "any", needs }] } }).sheet?.boxes.at(-1)?.needs ?? "";

/** "Any dice" is offered only to a box's sole condition. */
function optionsFor(current: Condition, isSole: boolean) {
  const named = parts().needs.filter(({ needs }) => isSole || needs.length > 0);
  if (current.kind === "named" && !named.some(({ needs }) => `${needs}` === idOf(current))) {
    named.push({ needs: current.needs, label: inWords(current.needs) });
  }
  const all: [Condition, string][] = [
    ...named.map(({ needs, label }): [Condition, string] => [{ kind: "named", needs }, label]),
    [{ kind: "faces", faces: BLANK_FACES }, text().givenFaces],
    [{ kind: "sum<=", limit: 10 }, text().sumAtMost],
    [{ kind: "sum>=", limit: 24 }, text().sumAtLeast],
  ];
  return all.map(([condition, label]) => ({ id: idOf(condition), label, condition }));
}

interface RowProps {
  number: number;
  condition: Condition;
  change(to: Condition): void;
  remove?(): void;
}

function Row({ number, condition, change, remove }: RowProps) {
  const options = optionsFor(condition, !remove);
  return (
    <div class="need">
      {number > 1 && <span class="eyebrow">{text().or}</span>}
      <div class="line-of-controls">
        <Select
          label={text().need(number)}
          testId={`need-${number}`}
          options={options}
          value={idOf(condition)}
          change={(id) => change(options.find((one) => one.id === id)?.condition ?? condition)}
        />
        {remove && (
          <IconButton
            icon="cross"
            label={text().remove(text().need(number))}
            testId={`remove-need-${number}`}
            onClick={remove}
          />
        )}
      </div>
      {condition.kind === "faces" && (
        <Faces
          testId={`need-${number}`}
          faces={condition.faces}
          change={(faces) => change({ kind: "faces", faces })}
        />
      )}
      {"limit" in condition && (
        <NumberField
          label={text().total}
          testId={`need-${number}-total`}
          least={BLANK_FACES.length}
          most={BLANK_FACES.length * FACES.length}
          value={condition.limit}
          change={(limit) => change({ ...condition, limit })}
        />
      )}
    </div>
  );
}

/** Each die has a list of the faces over it, which is not drawn. */
function Faces(props: { testId: string; faces: number[]; change(faces: number[]): void }) {
  const { testId, faces, change } = props;
  const options = [0, ...FACES].map((id) => ({ id, label: id ? `${id}` : text().anyFace }));
  return (
    <>
      <div class="given-faces">
        {faces.map((face, place) => (
          <span key={place}>
            <Die face={face} decorative />
            <Select
              label={text().die(place + 1)}
              testId={`${testId}-die-${place + 1}`}
              options={options}
              value={face}
              change={(to) => change(faces.with(place, to))}
            />
          </span>
        ))}
      </div>
      <small>{text().facesHelp}</small>
    </>
  );
}
