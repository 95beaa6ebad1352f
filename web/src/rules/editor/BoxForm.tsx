// One box, opened: its name, what it needs and what it pays.
import type { BoxFile, BoxInWords, RulesFile } from "@wasm/rules";
import { parts } from "./core";
import type { Change } from "./draft";
import { idFor, isInSpread, isUsual } from "./edits";
import { NumberField, Radios, TextField } from "./fields";
import { text } from "./messages";
import { Needs } from "./Needs";
import { Example } from "./RulesSheet";

interface Props {
  rules: RulesFile;
  index: number;
  box: BoxFile;
  words: BoxInWords;
  change: Change;
  /** The box is about to take this id. */
  renamed(id: string): void;
}

export function BoxForm({ rules, index, box, words, change, renamed }: Props) {
  const update = (part: Partial<BoxFile>) =>
    change({ boxes: rules.boxes.with(index, { ...box, ...part }) })?.rules.boxes[index];
  // The id of a box of one's own follows its name, since that is what the console takes.
  const rename = (typed: string) => {
    if (isUsual(box)) return update({ label: typed.trim() || undefined });
    const label = typed.trim() || text().newBox;
    const id = idFor(label, rules.boxes.toSpliced(index, 1));
    renamed(id);
    return update({ id, label });
  };
  return (
    <>
      <TextField
        label={text().boxName}
        testId="box-name"
        placeholder={words.label}
        value={words.label}
        change={rename}
      />
      {isInSpread(rules, box) ? (
        <small>{text().inSpread}</small>
      ) : (
        <>
          <Needs
            needs={box.needs}
            change={(needs) => {
              const taken = update({ needs });
              return taken ? (taken.needs ?? []) : null;
            }}
          />
          <Radios
            label={text().paidDice}
            testId="box-dice"
            options={parts().paidDice.map(({ dice, label }) => ({ id: dice, label }))}
            value={box.dice ?? "none"}
            change={(dice) => update({ dice })}
          />
          <NumberField
            label={box.dice ? text().addedPoints : text().fixedPoints}
            testId="box-points"
            least={0}
            most={parts().limits.points}
            value={box.points ?? 0}
            change={(points) => update({ points })}
          />
        </>
      )}
      <Example {...words.example} />
    </>
  );
}
