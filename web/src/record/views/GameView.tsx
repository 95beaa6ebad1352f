import type { Game, Line, Player } from "@wasm/game";
import { SmallDice } from "../../ui/Die";
import { LineChart } from "../../ui/LineChart";
import { Ranking } from "../../ui/Ranking";
import { ScoreCard } from "../../ui/ScoreCard";
import { openTurn } from "../../ui/TurnLink";
import { text } from "../messages";
import type { ViewProps } from "../view";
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
