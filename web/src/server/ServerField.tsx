import { useStore } from "../shell/store";
import { namedServer } from "./api";
import { text } from "./messages";

export function ServerField() {
  return (
    <label class="field">
      {text().serverLabel}
      <input
        class="input"
        inputMode="url"
        autocapitalize="none"
        spellcheck={false}
        placeholder="localhost:3000"
        data-testid="server"
        value={useStore(namedServer)}
        onInput={(event) => namedServer.set(event.currentTarget.value)}
      />
      <small>{text().serverHelp}</small>
    </label>
  );
}
