import type { Game, Line, Player } from "@wasm/game";
import { SmallDice } from "../../ui/Die";
import { LineChart } from "../../ui/LineChart";
import { PlayerName } from "../../ui/PlayerName";
import { ScoreCard } from "../../ui/ScoreCard";
import { text } from "../messages";
import { openTurn } from "../TurnLink";
import type { ViewProps } from ".";
import { TurnScore } from "./TurnScore";

/** Room for five small dice and a score, in pixels. */
const COLUMN_WIDTH = 116;

export function GameView({ game, report }: ViewProps) {
  const turns = game.rounds.flatMap((round) => round.turns);
  const box = (player: Player, line: Line) => {
    const turn = turns.find((turn) => turn.player === player.id && turn.box === line.id);
    return (
      turn && (
        <span class={turn.faulty ? "filled faulty" : "filled"}>
          <SmallDice faces={turn.dice} />
          <TurnScore turn={turn} />
        </span>
      )
    );
  };
  return (
    <div class="columns game-view" style={{ "--players": game.players.length }}>
      <ScoreCard
        label={text().cards}
        rules={game.rules}
        players={game.players}
        cards={game.cards}
        winners={report.winners}
        columnWidth={COLUMN_WIDTH}
        box={box}
      />
      <div class="columns">
        <Ranking game={game} />
        {game.rounds.length > 0 && <RunningScores game={game} />}
      </div>
    </div>
  );
}

type Standings = Pick<Game, "players" | "cards" | "finished">;

export function Ranking({ game: { players, cards, finished } }: { game: Standings }) {
  const ranked = cards.flatMap((card, seat) => {
    const player = players[seat];
    return player ? { player, ...card } : [];
  });
  ranked.sort((a, b) => a.rank - b.rank);
  return (
    <section class="panel">
      <h2>{finished ? text().ranking : text().standings}</h2>
      <ol class="ranking">
        {ranked.map(({ player, rank, total }) => (
          <li key={player.id} class={finished && rank === 1 ? "first" : undefined}>
            <span class="rank">{rank}</span>
            <PlayerName player={player} />
            {player.bot && <small>{text().bot}</small>}
            <strong>{total}</strong>
          </li>
        ))}
      </ol>
    </section>
  );
}

function RunningScores({ game: { players, rounds } }: { game: Game }) {
  const series = players.map((player, seat) => ({
    player,
    values: [0, ...rounds.map(({ cards }) => cards[seat]?.total ?? 0)],
  }));
  const steps = rounds.map(({ round }) => ({
    label: text().round(round),
    tick: String(round),
    open: () => openTurn({ round }),
  }));
  return (
    <section class="panel">
      <h2>{text().runningScores}</h2>
      <LineChart label={text().runningScores} series={series} steps={steps} format={String} />
    </section>
  );
}
