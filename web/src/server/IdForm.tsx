import { useEffect, useState } from "preact/hooks";
import { useStore } from "../shell/store";
import { namedServer } from "./api";
import { lookup, openById } from "./by-id";
import { FailureNotice } from "./FailureNotice";
import { text } from "./messages";
import { ServerField } from "./ServerField";

/** Loads a game from a record server. */
export function IdForm() {
  const request = useStore(lookup);
  const [reference, setReference] = useState(request?.reference ?? "");
  const [serverShown, showServer] = useState(namedServer.get() !== "");
  useEffect(() => {
    if (request?.failure?.blamesAddress) showServer(true);
  }, [request]);
  const submit = (event: Event) => {
    event.preventDefault();
    openById(reference);
  };
  return (
    <form class="stack id-form" onSubmit={submit}>
      <div class="field-and-button">
        <label class="field">
          {text().idLabel}
          <input
            class="input"
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
            data-testid="game-id"
            value={reference}
            onInput={(event) => setReference(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button" data-testid="load-game">
          {text().load}
        </button>
      </div>
      {request?.failure && <FailureNotice failure={request.failure} />}
      {request && !request.failure && <p role="status">{text().loading}</p>}
      <details open={serverShown} onToggle={(event) => showServer(event.currentTarget.open)}>
        <summary>{text().server}</summary>
        <ServerField />
      </details>
    </form>
  );
}
