import { text } from "./messages";

/** By a table's id, the name of one who has already said that they will sit there. */
export const sitOnArrival = new Map<string, string>();

export const NameField = ({ name, change }: { name: string; change(name: string): void }) => (
  <label class="field">
    {text().yourName}
    <input
      class="input"
      required
      autocomplete="given-name"
      autocapitalize="words"
      enterKeyHint="go"
      value={name}
      data-testid="table-name"
      onInput={(event) => change(event.currentTarget.value)}
    />
  </label>
);
