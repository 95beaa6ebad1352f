// The rules of a new game. The three best known take one tap, and the others are in a list.
import type { Choices } from "@wasm/play";
import type { Sheet } from "@wasm/rules";
import { useMemo } from "preact/hooks";
import { text as rulesText } from "../rules/messages";
import { ownRules, rulesRevision } from "../rules/own-rules";
import { href } from "../shell/router";
import { useStore } from "../shell/store";
import { Choice } from "./Choice";
import { text } from "./setup-messages";

const BEST_KNOWN = 3;

const OTHER = "other";

interface Props {
  presets: Choices["rules"];
  /** The id of a preset or of one's own rules. */
  chosen: string;
  sheet: Sheet;
  choose(id: string): void;
}

const optionsOf = (all: { id: string; label: string }[]) =>
  all.map(({ id, label }) => (
    <option key={id} value={id}>
      {label}
    </option>
  ));

export function RulesChoice({ presets, chosen, sheet, choose }: Props) {
  const own = useMemo(
    () => ownRules().filter((rules) => rules.sheet),
    [useStore(rulesRevision), presets],
  );
  const known = presets.slice(0, BEST_KNOWN);
  const others = presets.slice(BEST_KNOWN);
  const isOther = !known.some(({ id }) => id === chosen);
  const firstOther = isOther ? chosen : ((own[0] ?? others[0])?.id ?? chosen);
  return (
    <>
      <Choice
        label={text().rules}
        name="rules"
        options={[
          ...known.map((rules) => ({ ...rules, name: rules.label })),
          { id: OTHER, name: text().otherRules },
        ]}
        chosen={isOther ? OTHER : chosen}
        choose={(id) => choose(id === OTHER ? firstOther : id)}
      />
      {isOther && (
        <div class="other-rules">
          <select
            class="input"
            aria-label={text().whichRules}
            value={chosen}
            data-testid="rules-list"
            onChange={(event) => choose(event.currentTarget.value)}
          >
            {own[0] && <optgroup label={rulesText().title}>{optionsOf(own)}</optgroup>}
            <optgroup label={text().presets}>{optionsOf(others)}</optgroup>
          </select>
          <a class="button" href={href(["rules", chosen])} data-testid="change-rules">
            {text().changeRules}
          </a>
          <small>{sheet.summary}</small>
        </div>
      )}
    </>
  );
}
