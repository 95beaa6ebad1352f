import { useStore } from "../shell/store";
import { text } from "./messages";
import { COACH_MODES, coachMode } from "./preferences";

interface Props<Id> {
  label: string;
  /** An option's test id is `NAME-ID`. */
  name: string;
  options: readonly { id: Id; name: string; summary?: string }[];
  chosen: Id;
  choose(id: Id): void;
}

/** One of a few options, with a line about the chosen one. */
export function Choice<Id extends string>({ label, name, options, chosen, choose }: Props<Id>) {
  const summary = options.find(({ id }) => id === chosen)?.summary;
  return (
    <div class="choice" role="group" aria-label={label}>
      <span class="eyebrow">{label}</span>
      <div class="segments">
        {options.map((option) => (
          <button
            key={option.id}
            type="button"
            aria-pressed={option.id === chosen}
            data-testid={`${name}-${option.id}`}
            onClick={() => choose(option.id)}
          >
            {option.name}
          </button>
        ))}
      </div>
      {summary && <small>{summary}</small>}
    </div>
  );
}

export const CoachChoice = () => (
  <Choice
    label={text().coach}
    name="coach"
    options={COACH_MODES.map((id) => ({ id, ...text().coachModes[id] }))}
    chosen={useStore(coachMode)}
    choose={coachMode.set}
  />
);
