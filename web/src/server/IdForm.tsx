import { useEffect, useState } from "preact/hooks";
import { openGameLink } from "../record/opened";
import { openRulesLink } from "../rules/open";
import { useStore } from "../shell/store";
import { namedServer } from "./api";
import { lookup, openById } from "./by-id";
import { FailureNotice } from "./FailureNotice";
import { findLink } from "./links";
import { text } from "./messages";
import { ServerField } from "./ServerField";

/** In place of the game that the address names, until it is there. */
export const Fetching = () => (
  <div class="page">
    <h1 class="visually-hidden">{text().loading}</h1>
    <p role="status">{text().loading}</p>
  </div>
);

/** Loads a game from a record server. */
export function IdForm() {
  const request = useStore(lookup);
  const [reference, setReference] = useState(request?.reference ?? "");
  const [serverShown, showServer] = useState(namedServer.get() !== "");
  useEffect(() => {
    if (request) setReference(request.reference);
    // A link names its own server, so the field would not help.
    if (request?.failure?.cause && !findLink(request.reference)?.server) showServer(true);
  }, [request]);
  const submit = (event: Event) => {
    event.preventDefault();
    if (openGameLink(reference) || openRulesLink(reference)) return;
    // The link may have been pasted as the server's address.
    openById(reference.trim() || !findLink(namedServer.get()) ? reference : namedServer.get());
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
