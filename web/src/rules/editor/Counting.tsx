// What counts beside the boxes: the spread, the bonus and the joker.
import type { RulesFile } from "@wasm/rules";
import { useRef } from "preact/hooks";
import { parts } from "./core";
import { type Draft, isPlayable, useChanges } from "./draft";
import { mayHaveSpread, withSpread } from "./edits";
import { NumberField, Radios, Section, Tick } from "./fields";
import { text } from "./messages";

/** What a tick turns on: the value that the rules last had, or else the first among the presets. */
function useLastValue<Key extends "bonus" | "joker">(rules: RulesFile, key: Key): RulesFile[Key] {
  const last = useRef(parts().presets.find((preset) => preset.rules[key])?.rules[key]);
  last.current = rules[key] ?? last.current;
  return last.current;
}

export function Spread({ draft }: { draft: Draft }) {
  const { rules } = draft;
  const { change, note } = useChanges(draft);
  if (!mayHaveSpread(rules)) return null;
  const kinds = parts().spreads.map((one) => ({
    id: one.spread,
    label: one.label,
    help: one.counts,
  }));
  return (
    <Section title={text().spread} note={note}>
      <Radios
        label={text().howTheyCount}
        testId="spread"
        options={[...kinds, { id: "none" as const, label: text().noSpread }]}
        value={rules.spread ?? "none"}
        change={(id) => change(withSpread(rules, id === "none" ? undefined : id))}
      />
    </Section>
  );
}

export function Bonus({ draft }: { draft: Draft }) {
  const { bonus } = draft.rules;
  const { change, note } = useChanges(draft);
  const { limits } = parts();
  const last = useLastValue(draft.rules, "bonus");
  return (
    <Section title={draft.sheet.labels.bonus} note={note}>
      <Tick
        label={text().hasBonus}
        testId="has-bonus"
        value={bonus !== undefined}
        change={(on) => change({ bonus: on ? last : undefined })}
      />
      {bonus && (
        <>
          <div class="number-fields">
            <NumberField
              label={text().bonusAt}
              testId="bonus-at"
              least={1}
              most={limits.bonusAt}
              value={bonus.at}
              change={(at) => change({ bonus: { ...bonus, at } })}
            />
            <NumberField
              label={text().bonusPoints}
              testId="bonus-points"
              least={0}
              most={limits.points}
              value={bonus.points}
              change={(points) => change({ bonus: { ...bonus, points } })}
            />
          </div>
          <Tick
            label={text().bonusGrows}
            testId="bonus-grows"
            value={bonus.grows ?? false}
            change={(grows) => change({ bonus: { ...bonus, grows } })}
          />
        </>
      )}
    </Section>
  );
}

/** Only for rules that may have one. */
export function Joker({ draft }: { draft: Draft }) {
  const { rules, sheet } = draft;
  const { change, note } = useChanges(draft);
  const last = useLastValue(rules, "joker");
  if (!rules.joker && !isPlayable({ ...rules, joker: last })) return null;
  return (
    <Section title={text().joker} note={note}>
      <Tick
        label={text().hasJoker}
        testId="has-joker"
        value={rules.joker !== undefined}
        change={(on) => change({ joker: on ? last : undefined })}
      />
      {rules.joker && (
        <>
          <NumberField
            label={text().jokerExtra}
            testId="joker-extra"
            least={0}
            most={parts().limits.points}
            value={rules.joker.extra}
            change={(extra) => change({ joker: { extra } })}
          />
          <small>{sheet.joker}</small>
        </>
      )}
    </Section>
  );
}
