import { useMemo, useState } from "preact/hooks";
import { call } from "../core/client";
import { useTitle } from "../shell/hooks";
import { language } from "../shell/language";
import { Icon } from "../ui/Icon";
import { beginGame } from "./begin";
import { Choice, CoachChoice } from "./Choice";
import { text } from "./messages";
import { initialSetup, rememberSetup, type SetupChoices } from "./preferences";
import { Seats } from "./Seats";

const seedInAddress = () => new URLSearchParams(location.search).get("seed") ?? "";

export function SetupScreen() {
  useTitle(text().newGame);
  const choices = useMemo(() => call("choices", {}), [language.get()]);
  const [setup, setSetup] = useState(initialSetup);
  const [seed, setSeed] = useState(seedInAddress);
  const [objection, setObjection] = useState<string>();
  const change = (part: Partial<SetupChoices>) => {
    setSetup({ ...setup, ...part });
    setObjection(undefined);
  };
  const start = (event: Event) => {
    event.preventDefault();
    rememberSetup(setup);
    setObjection(beginGame(setup, seed));
  };
  return (
    <form class="setup" onSubmit={start}>
      <h1>{text().newGame}</h1>
      <Seats choices={choices} players={setup.players} change={(players) => change({ players })} />
      <Choice
        label={text().dice}
        name="dice"
        options={[
          { id: "screen", name: text().screenDice },
          { id: "real", name: text().realDice },
        ]}
        chosen={setup.realDice ? "real" : "screen"}
        choose={(id) => change({ realDice: id === "real" })}
      />
      <Choice
        label={text().rules}
        name="rules"
        options={choices.rules.map((rules) => ({ ...rules, name: rules.label }))}
        chosen={setup.rules}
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
