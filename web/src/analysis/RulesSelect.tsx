// A list of the presets and of one's own rules.
import { useMemo } from "preact/hooks";
import { call } from "../core/client";
import { ownRules } from "../rules/own-rules";
import { language } from "../shell/language";
import type { GivenRules } from "./address";
import { text } from "./messages";

export function RulesSelect(props: { chosen: GivenRules; choose(rules: GivenRules): void }) {
  const known = useMemo(
    (): { label: string; rules: GivenRules }[] => [
      ...call("choices", {}).rules.map(({ id, label }) => ({ label, rules: id })),
      ...ownRules().flatMap(({ label, sheet }) =>
        sheet && !sheet.id ? { label, rules: JSON.parse(sheet.text) } : [],
      ),
    ],
    [language.get()],
  );
  const index = known.findIndex(
    ({ rules }) => JSON.stringify(rules) === JSON.stringify(props.chosen),
  );
  return (
    <label class="field">
      <span class="eyebrow">{text().rules}</span>
      <select
        class="input"
        value={index}
        data-testid="rules-select"
        onChange={({ currentTarget }) =>
          props.choose(known[+currentTarget.value]?.rules ?? props.chosen)
        }
      >
        {index < 0 && <option value={index}>{text().theseRules}</option>}
        {known.map(({ label }, place) => (
          <option key={place} value={place}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}
