// #/new, and #/new/ID, which chooses those rules.
import type { Sheet } from "@wasm/rules";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { call } from "../core/client";
import { rulesRevision } from "../rules/own-rules";
import { RulesLink } from "../rules/RulesLink";
import { useTitle } from "../shell/hooks";
import { language } from "../shell/language";
import { navigate } from "../shell/router";
import { useStore } from "../shell/store";
import { Icon } from "../ui/Icon";
import { beginGame } from "./begin";
import { Choice, CoachChoice } from "./Choice";
import { text } from "./messages";
import { initialSetup, rememberSetup, type SetupChoices, sheetOf } from "./preferences";
import { RulesChoice } from "./RulesChoice";
import { Seats } from "./Seats";

const seedInAddress = () => new URLSearchParams(location.search).get("seed") ?? "";

/** Each choice is remembered at once, so that a visit to Our rules loses none. */
function useSetup(wantedRules?: string) {
  const choices = useMemo(() => call("choices", {}), [language.get()]);
  const [setup, setSetup] = useState(initialSetup);
  const update = (part: Partial<SetupChoices>) => {
    setSetup({ ...setup, ...part });
    rememberSetup({ ...setup, ...part });
  };
  useLayoutEffect(() => {
    if (!wantedRules) return;
    update({ rules: wantedRules });
    navigate(["new"], { replace: true });
  }, [wantedRules]);
  const asked = wantedRules ?? setup.rules;
  const { rules, sheet } = useMemo(() => {
    const found = sheetOf(asked);
    const id = found ? asked : (choices.rules[0]?.id ?? "");
    return { rules: id, sheet: found ?? (sheetOf(id) as Sheet) };
  }, [asked, choices, useStore(rulesRevision)]);
  return { choices, setup: { ...setup, rules }, sheet, update };
}

export function SetupScreen({ path }: { path: string[] }) {
  useTitle(text().newGame);
  const { choices, setup, sheet, update } = useSetup(path[0]);
  const [seed, setSeed] = useState(seedInAddress);
  const [objection, setObjection] = useState<string>();
  const change = (part: Partial<SetupChoices>) => {
    update({ ...setup, ...part });
    setObjection(undefined);
  };
  const start = (event: Event) => {
    event.preventDefault();
    rememberSetup(setup);
    setObjection(beginGame({ ...setup, rules: sheet.id || sheet.rules }, seed));
  };
  return (
    <form class="setup" onSubmit={start}>
      <header>
        <h1>{text().newGame}</h1>
        <RulesLink />
      </header>
      <Seats choices={choices} players={setup.players} change={(players) => change({ players })} />
      <DiceChoice isReal={setup.realDice} choose={(realDice) => change({ realDice })} />
      <RulesChoice
        presets={choices.rules}
        chosen={setup.rules}
        sheet={sheet}
        choose={(rules) => change({ rules })}
      />
      <CoachChoice />
      {objection && (
        <p class="notice bad" role="alert">
          {objection}
        </p>
      )}
      <button type="submit" class="button primary" data-testid="start">
        <Icon name="die" />
        {text().start}
      </button>
      {!setup.realDice && <SeedField seed={seed} change={setSeed} />}
    </form>
  );
}

const DiceChoice = ({ isReal, choose }: { isReal: boolean; choose(isReal: boolean): void }) => (
  <Choice
    label={text().dice}
    name="dice"
    options={[
      { id: "screen", name: text().screenDice },
      { id: "real", name: text().realDice },
    ]}
    chosen={isReal ? "real" : "screen"}
    choose={(id) => choose(id === "real")}
  />
);

const SeedField = ({ seed, change }: { seed: string; change(seed: string): void }) => (
  <details open={seedInAddress() !== ""}>
    <summary>{text().moreOptions}</summary>
    <label class="field">
      {text().seed}
      <input
        class="input"
        inputMode="numeric"
        autocomplete="off"
        value={seed}
        data-testid="seed"
        onInput={(event) => change(event.currentTarget.value)}
      />
      <small>{text().seedHelp}</small>
    </label>
  </details>
);
