import type { Standings } from "@wasm/stats";
import { useState } from "preact/hooks";
import { announce } from "../shell/announce";
import { useStore } from "../shell/store";
import { mergeNames, nameMerges, partNames } from "./merges";
import { text } from "./messages";

/** Makes two names one player in the standings, or two again. No game is changed. */
export function MergeNames({ people }: Pick<Standings, "people">) {
  const { merges } = useStore(nameMerges);
  const [choice, choose] = useState({ from: "", to: "" });
  const unmerged = people.filter(({ name }) => !merges.some(({ from }) => from === name));
  const names = [...new Map(unmerged.map(({ id, name }) => [id, name])).values()];
  if (names.length < 2 && merges.length === 0) return null;
  const merge = (event: Event) => {
    event.preventDefault();
    mergeNames(choice);
    announce(text().merged(choice.from, choice.to));
    choose({ from: "", to: "" });
  };
  const field = (side: "from" | "to", other: string) => (
    <label class="field">
      {text().mergeSides[side]}
      <select
        class="input"
        required
        value={choice[side]}
        data-testid={`merge-${side}`}
        onChange={(event) => choose({ ...choice, [side]: event.currentTarget.value })}
      >
        <option value="" />
        {names.map((name) => name !== other && <option key={name}>{name}</option>)}
      </select>
    </label>
  );
  return (
    <details>
      <summary data-testid="merge-names">{text().mergeNames}</summary>
      <div class="stack">
        <form class="row merge" onSubmit={merge}>
          {field("from", choice.to)}
          {field("to", choice.from)}
          <button type="submit" class="button" data-testid="merge">
            {text().merge}
          </button>
        </form>
        {merges.map((made) => (
          <p key={made.from} class="row" data-testid="merged">
            {text().merged(made.from, made.to)}
            <button type="button" class="button quiet" onClick={() => partNames(made)}>
              {text().part}
            </button>
          </p>
        ))}
      </div>
    </details>
  );
}
