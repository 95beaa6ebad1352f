import { useMemo, useState } from "preact/hooks";
import type { GivenRules } from "../analysis/address";
import { attempt } from "../core/attempt";
import { call } from "../core/client";
import { gameIds, readGame, revision } from "../games/save-store";
import { training } from "../games/training";
import { beginGame } from "../play/begin";
import { initialSetup } from "../play/preferences";
import { today } from "../shell/format";
import { navigate } from "../shell/router";
import { useStore } from "../shell/store";
import { text } from "./messages";

/** Today's, if it was begun under these rules. */
function savedDaily(rules: GivenRules) {
  const file = JSON.stringify(call("situation", { rules }).rules.file);
  for (const id of gameIds().filter((id) => id.startsWith(today().replaceAll("-", "")))) {
    const match = attempt("resume", { record: readGame(id) ?? "" }).reply?.match;
    if (match?.daily && JSON.stringify(match.rules.file) === file) return { id, match };
  }
  return undefined;
}

export function Daily({ rules, name }: { rules: GivenRules; name?: string }) {
  const saved = useMemo(() => savedDaily(rules), [rules, useStore(revision), today()]);
  const { days } = call("streak", { training: useStore(training), today: today() });
  const [objection, setObjection] = useState<string>();
  const play = () => {
    const begun = savedDaily(rules);
    if (begun) return navigate(["play", begun.id]);
    const lastName = initialSetup().players.find(({ bot }) => !bot)?.name;
    const players = [{ name: name || lastName || "", bot: null }];
    setObjection(beginGame({ players, rules, realDice: false, daily: true }));
  };
  return (
    <section class="panel">
      <h2>{text().daily}</h2>
      <p class="soft">{text().aboutDaily}</p>
      {days > 0 && <strong data-testid="streak">{text().streak(days)}</strong>}
      <button type="button" class="button primary" data-testid="daily" onClick={play}>
        {saved ? (saved.match.turn ? text().goOnDaily : text().seeDaily) : text().playDaily}
      </button>
      {objection && (
        <p class="notice bad" role="alert">
          {objection}
        </p>
      )}
    </section>
  );
}
