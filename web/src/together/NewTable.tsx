// #/table: the rules of a new table, and its host's name.
import type { Sheet } from "@wasm/rules";
import { useMemo, useState } from "preact/hooks";
import { call } from "../core/client";
import { initialSetup, sheetOf } from "../play/preferences";
import { RulesChoice } from "../play/RulesChoice";
import { openTableOnServer } from "../server/api";
import { FailureNotice } from "../server/FailureNotice";
import { asFailure, type ServerFailure } from "../server/failure";
import { ownSite } from "../server/links";
import { ServerField } from "../server/ServerField";
import { useTitle } from "../shell/hooks";
import { language } from "../shell/language";
import { href, navigate } from "../shell/router";
import { Icon } from "../ui/Icon";
import { text } from "./messages";
import { NameField, sitOnArrival } from "./NameField";
import { lastName } from "./seats";

export function NewTable() {
  useTitle(text().title);
  const presets = useMemo(() => call("choices", {}).rules, [language.get()]);
  const [wanted, choose] = useState(() => initialSetup().rules);
  const chosen = sheetOf(wanted) ? wanted : (presets[0]?.id ?? "");
  const sheet = sheetOf(chosen) as Sheet;
  const [name, setName] = useState(lastName.read() ?? "");
  const [state, setState] = useState<"sending" | ServerFailure>();
  const open = async (event: Event) => {
    event.preventDefault();
    if (state === "sending") return;
    setState("sending");
    const table = await openTableOnServer(sheet.id || sheet.rules).catch(asFailure);
    if (table instanceof Error) return setState(table);
    // A table is played on its server's own page, where the name is asked again.
    if (table.server.href !== ownSite()?.href)
      return location.assign(table.server + href(["table", table.id]));
    sitOnArrival.set(table.id, name);
    navigate(["table", table.id], { replace: true });
  };
  return (
    <form class="setup" onSubmit={open}>
      <h1>{text().title}</h1>
      <p class="soft">{text().lead}</p>
      <NameField name={name} change={setName} />
      <RulesChoice presets={presets} chosen={chosen} sheet={sheet} choose={choose} />
      {state instanceof Error && <FailureNotice failure={state} />}
      {state instanceof Error && state.cause && (
        <>
          <p class="soft">{text().needsServer}</p>
          <ServerField />
        </>
      )}
      <button type="submit" class="button primary" data-testid="open-table">
        <Icon name="people" />
        {text().open}
      </button>
    </form>
  );
}
