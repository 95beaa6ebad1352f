// In My games: the tables where this browser has a seat, those that wait for it first.
import { useEffect, useState } from "preact/hooks";
import { attempt } from "../core/attempt";
import { mergeGames } from "../games/merge";
import { fileFromText } from "../record/file";
import { list } from "../shell/format";
import { href } from "../shell/router";
import { Icon } from "../ui/Icon";
import { ask, type TableState } from "./api";
import { text } from "./messages";
import { forgetSeat, keepSeat, readSeat, type Seat, tableIds } from "./seats";

interface Row {
  id: string;
  names: string[];
  rules: string;
  stage: keyof ReturnType<typeof text>["stages"];
}

/** Null for a table that is over for this player. Without an answer, it is as it was last seen. */
async function rowOf(id: string, seat: Seat): Promise<Row | null> {
  const answer = await ask<TableState>(id);
  if (answer && "refusal" in answer && answer.refusal.code === "unknown-table") {
    forgetSeat(id);
    return null;
  }
  const state = answer && "body" in answer ? answer.body : undefined;
  const record = state ? JSON.stringify(state.record) : (seat.records.at(-1) ?? "");
  const { reply } = attempt("seeTable", {
    witness: seat,
    commitment: state?.commitment ?? seat.commitment,
    record,
  });
  if (!reply || "foul" in reply) return { id, names: [seat.name], rules: "", stage: "unknown" };
  const { players, cards, rules, turn } = reply.step.match;
  if (!turn) {
    await mergeGames([fileFromText("", reply.step.record)]);
    keepSeat(id, { ...seat, records: [], finished: true });
  }
  if (!turn || cards[(seat.player ?? 0) - 1]?.left) return null;
  const playing = turn.player === seat.player ? "own" : "others";
  const stage = state ? (state.status === "open" ? "open" : playing) : "unknown";
  return { id, names: players.map(({ name }) => name), rules: rules.label, stage };
}

export function MyTables() {
  const [rows, setRows] = useState<Row[]>([]);
  useEffect(() => {
    const asked = tableIds().map((id) => {
      const seat = readSeat(id);
      return seat?.key && !seat.finished ? rowOf(id, seat) : null;
    });
    Promise.all(asked).then((all) => setRows(all.filter((row) => row !== null)));
  }, []);
  if (rows.length === 0) return null;
  const ownFirst = [...rows].sort((a, b) => Number(b.stage === "own") - Number(a.stage === "own"));
  return (
    <section class="stack">
      <h2>{text().myTables}</h2>
      <ul class="saved-games">
        {ownFirst.map(({ id, names, rules, stage }) => (
          <li key={id} class="saved-game" data-testid="my-table">
            <a class="overview" href={href(["table", id])}>
              <bdi>{list(names)}</bdi>
              <small>{rules}</small>
              {stage === "own" ? (
                <strong class="row">
                  <Icon name="play" />
                  {text().stages.own}
                </strong>
              ) : (
                <span class="soft">{text().stages[stage]}</span>
              )}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
