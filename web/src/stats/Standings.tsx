// Who is ahead over many evenings. A row opens that player's details.
import "style:standings";
import type { StandingsRow, Standings as Tables } from "@wasm/stats";
import type { Request } from "@wasm/yams";
import { useMemo, useState } from "preact/hooks";
import { useWorkerCall } from "../core/use-worker-call";
import type { RecordFile } from "../record/file";
import { decimal, today } from "../shell/format";
import { createStore, useStore } from "../shell/store";
import { PlayerName } from "../ui/PlayerName";
import { WorkerStatus } from "../ui/WorkerStatus";
import { MergeNames } from "./MergeNames";
import { nameMerges } from "./merges";
import { text } from "./messages";
import { idAmong, PlayerCard, sourcesOf } from "./Statistics";

const PERIODS = ["today", "week", "all"] as const;

/** It outlasts a look at a game. */
const period = createStore<(typeof PERIODS)[number]>("all");

/** The standings of `files`, which are oldest first, and the request that gave them. */
export function useStandings(files: RecordFile[]) {
  const since = useStore(period);
  const { merges } = useStore(nameMerges);
  const request = useMemo(
    () => ({
      records: sourcesOf(files),
      merges,
      ...(since !== "all" && { since, today: today() }),
    }),
    [files, since, merges],
  );
  const outcome = useWorkerCall("standings", files.length > 0 ? request : null);
  // The last table stays until the next is there, so that the page does not jump.
  const [last] = useState<{ tables?: Tables }>({});
  last.tables = outcome.reply ?? last.tables;
  return { request, outcome, standings: last.tables };
}

export function Standings({ request, outcome, standings }: ReturnType<typeof useStandings>) {
  const chosen = useStore(period);
  return (
    <section class="stack standings" data-testid="standings">
      <header>
        <h2>{text().standings}</h2>
        <div class="segments" role="group" aria-label={text().period}>
          {PERIODS.map((id) => (
            <button
              key={id}
              type="button"
              aria-pressed={id === chosen}
              data-testid={`since-${id}`}
              onClick={() => period.set(id)}
            >
              {text().periods[id]}
            </button>
          ))}
        </div>
      </header>
      {(!standings || outcome.error) && <WorkerStatus outcome={outcome} />}
      {standings?.games === 0 && <p class="soft">{text().noneInPeriod}</p>}
      {standings && (
        <div class="stack" data-testid="statistics">
          {standings.tables.map((table, index) => (
            <Table key={table.label} standings={standings} index={index} request={request} />
          ))}
        </div>
      )}
      {standings && <MergeNames people={standings.people} />}
    </section>
  );
}

interface TableProps {
  standings: Tables;
  index: number;
  request: Request<"stats">;
}

const figuresOf = ({ games, wins, points, mean, best }: StandingsRow) => [
  games,
  wins,
  points,
  decimal(mean, 0),
  best,
];

function Table({ standings, index, request }: TableProps) {
  const [opened, open] = useState<string>();
  const table = standings.tables[index];
  if (!table) return null;
  return (
    <div class="stack">
      <div class="panel standings-table" role="table" aria-label={table.label} data-dense>
        <div role="row" class="heads">
          <span role="columnheader">
            <bdi>{table.label}</bdi>
          </span>
          {text().headings.map((heading) => (
            <span key={heading} role="columnheader">
              {heading}
            </span>
          ))}
        </div>
        {table.rows.map((row) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: its button does the same by keyboard
          <div
            key={row.name}
            role="row"
            data-testid="standing"
            onClick={() => open(row.name === opened ? undefined : row.name)}
          >
            <span role="rowheader">
              <button type="button" aria-expanded={row.name === opened}>
                <PlayerName player={{ id: idAmong(standings, row.name), name: row.name }} />
              </button>
            </span>
            {figuresOf(row).map((figure, place) => (
              <span key={place} role="cell">
                {figure}
              </span>
            ))}
          </div>
        ))}
      </div>
      {table.rows.some(({ name }) => name === opened) && (
        <Details request={request} index={index} name={opened} />
      )}
    </div>
  );
}

/** They need a review of every game, which the table does not. */
function Details({ request, index, name }: Omit<TableProps, "standings"> & { name?: string }) {
  const outcome = useWorkerCall("stats", request);
  const stats = outcome.reply;
  const player = stats?.byRules[index]?.players.find((player) => player.name === name);
  if (!stats || !player) return <WorkerStatus outcome={outcome} />;
  return (
    <div class="stack statistics">
      <PlayerCard id={idAmong(stats.standings, player.name)} stats={player} />
      {stats.notes.map(
        ({ code, message }) => code !== "mixed-rules" && <small key={code}>{message}</small>,
      )}
    </div>
  );
}
