import type { PlayerStats, RulesStats, Standings, Stats } from "@wasm/stats";
import { useMemo } from "preact/hooks";
import { useWorkerCall } from "../core/use-worker-call";
import type { RecordFile } from "../record/file";
import { decimal, percent } from "../shell/format";
import { Figures } from "../ui/Figures";
import { PlayerName, playerColour } from "../ui/PlayerName";
import { WorkerStatus } from "../ui/WorkerStatus";
import { text } from "./messages";

export const sourcesOf = (files: RecordFile[]) =>
  files.map(({ name, base64 }) => ({ file: name, base64 }));

/** The number that gives a player the same colour in every table. */
export const idAmong = ({ people }: Standings, name: string) =>
  people.find((person) => person.name === name)?.id ?? people.length + 1;

/** The figures of `files` by rules and player, worked out again when it changes. Goes under an h2. */
export function Statistics({ files }: { files: RecordFile[] }) {
  const request = useMemo(() => ({ records: sourcesOf(files) }), [files]);
  const outcome = useWorkerCall("stats", request);
  const stats = outcome.reply;
  if (!stats) return <WorkerStatus outcome={outcome} />;
  return (
    <div class="stack statistics" data-testid="statistics">
      <div class="soft">
        <p>{text().counted(stats.games)}</p>
        {stats.notes.map(({ code, message }) => (
          <p key={code}>{message}</p>
        ))}
      </div>
      {stats.byRules.map((group, index) => (
        <UnderRules key={index} group={group} all={stats} />
      ))}
      {stats.skipped.length > 0 && <Skipped skipped={stats.skipped} />}
    </div>
  );
}

function UnderRules({ group: { label, games, players }, all }: { group: RulesStats; all: Stats }) {
  return (
    <div class="stack" role="group" aria-label={label} data-testid="rules-stats">
      {all.byRules.length > 1 && (
        <h3 class="rules-title">
          <bdi>{label}</bdi> <small>{text().gamesOfRules(games)}</small>
        </h3>
      )}
      <div class="tiles">
        {players.map((player) => (
          <PlayerCard key={player.name} id={idAmong(all.standings, player.name)} stats={player} />
        ))}
      </div>
    </div>
  );
}

export function PlayerCard({ id, stats }: { id: number; stats: PlayerStats }) {
  const { name, games, wins, ties, mean, best, bonusRate, lost, headToHead, boxes } = stats;
  return (
    <section class="panel" style={playerColour(id)} data-testid="player-stats">
      <h3>
        <PlayerName player={{ id, name }} />
      </h3>
      <Figures
        figures={[
          [text().games, String(games)],
          [
            ties > 0 ? text().winsAndTies : text().wins,
            ties > 0 ? `${wins} + ${ties}` : String(wins),
          ],
          [text().bonusRate, percent(bonusRate)],
          [text().mean, decimal(mean)],
          [text().best, String(best)],
          [text().lost, lost === null ? "–" : decimal(lost)],
        ]}
      />
      <Trend {...stats} />
      <FigureList
        title={text().headToHead}
        unit={text().record}
        lines={headToHead.map((met) => [met.opponent, `${met.wins} – ${met.ties} – ${met.losses}`])}
      />
      <FigureList
        title={text().boxes}
        unit={text().perGame}
        lines={boxes.map((box) => [box.label, decimal(box.lost)])}
      />
    </section>
  );
}

/** The points lost in each game, as bars, and which way they go. */
function Trend({ history: games, trend }: PlayerStats) {
  const history = games.flatMap(({ file, lost }) => (lost === null ? [] : { file, lost }));
  if (history.length < 2) return null;
  const highest = Math.max(1, ...history.map(({ lost }) => lost));
  return (
    <div class="figure-list">
      <header>
        <h4 class="eyebrow">{text().trend}</h4>
        <small>{trend?.label}</small>
      </header>
      <svg
        class="spark"
        viewBox={`0 0 ${Math.max(history.length, 12)} 1`}
        preserveAspectRatio="none"
        role="img"
        aria-label={text().trend}
      >
        {history.map(({ file, lost }, index) => {
          const height = Math.max(lost / highest, 0.03);
          return (
            <rect key={index} x={index} y={1 - height} width=".8" height={height}>
              <title>{`${file}: ${decimal(lost)}`}</title>
            </rect>
          );
        })}
      </svg>
    </div>
  );
}

function FigureList({
  title,
  unit,
  lines,
}: {
  title: string;
  unit: string;
  lines: [string, string][];
}) {
  if (lines.length === 0) return null;
  return (
    <div class="figure-list">
      <header>
        <h4 class="eyebrow">{title}</h4>
        <small>{unit}</small>
      </header>
      <dl>
        {lines.map(([label, value], index) => (
          <div key={index}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

const Skipped = ({ skipped }: Pick<Stats, "skipped">) => (
  <section class="panel" data-testid="skipped">
    <h3>{text().skipped}</h3>
    <ul class="stack">
      {skipped.map(({ file, message }, index) => (
        <li key={index}>
          <strong>{file}</strong>
          <p class="soft">{message}</p>
        </li>
      ))}
    </ul>
  </section>
);
