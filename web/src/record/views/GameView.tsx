import type { Game, Player } from "@wasm/game";
import { SmallDice } from "../../ui/Die";
import { LineChart } from "../../ui/LineChart";
import { Ranking } from "../../ui/Ranking";
import { figure, ScoreCard } from "../../ui/ScoreCard";
import { openTurn } from "../../ui/TurnLink";
import { text } from "../messages";
import type { ViewProps } from "../view";
import { TurnScore } from "./TurnScore";

/** Room for five small dice and a score, in pixels. */
const COLUMN_WIDTH = 116;

/** The same where a player has several columns, and the score stands above its dice. */
const STACKED_WIDTH = 80;

export function GameView({ game, report }: ViewProps) {
  const turns = game.rounds.flatMap((round) => round.turns);
  const hasColumns = game.rules.columns.length > 1;
  const hasDice = turns.some(({ dice }) => dice.length > 0);
  const box = (player: Player, key: string) => {
    const turn = turns.find((turn) => turn.player === player.id && turn.cell === key);
    return (
      turn && (
        <span class={turn.faulty ? "filled faulty" : "filled"}>
          <SmallDice faces={turn.dice} />
          {turn.dice.length > 0 && hasColumns && <small class="faces">{turn.dice.join("")}</small>}
          {turn.dice.length === 0 && !turn.faulty && hasDice && (
            <small class="no-dice" data-testid="no-dice">
              {text().withoutDice}
            </small>
          )}
          <TurnScore turn={turn} />
        </span>
      )
    );
  };
  return (
    <div
      class="columns game-view"
      style={{ "--players": game.players.length * game.rules.columns.length }}
    >
      <ScoreCard
        label={text().cards}
        rules={game.rules}
        players={game.players}
        cards={game.cards}
        winners={report.winners}
        columnWidth={hasDice ? (hasColumns ? STACKED_WIDTH : COLUMN_WIDTH) : undefined}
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
      <LineChart
        label={text().runningScores}
        series={series}
        steps={steps}
        format={(points) => figure(points) ?? ""}
      />
    </section>
  );
}
