import type { Game, Player, Round } from "@wasm/game";
import type { Finding } from "@wasm/record";
import type { Review } from "@wasm/review";
import { useLayoutEffect, useRef } from "preact/hooks";
import { announce } from "../../shell/announce";
import { navigate } from "../../shell/router";
import { useStore } from "../../shell/store";
import { cellLabel, withStrike } from "../../ui/card-lines";
import { Score, ScoreCard } from "../../ui/ScoreCard";
import { turnPath, turnWanted } from "../../ui/TurnLink";
import { WorkerStatus } from "../../ui/WorkerStatus";
import { text } from "../messages";
import type { ViewProps } from "../view";
import { RoundControls } from "./RoundControls";
import { MissingTurn, TurnCard } from "./TurnCard";

/** "Round 3. Léa: Full 25. Basile: Chance 18." */
function describe(game: Game, { round, turns }: Round): string {
  const played = turns.map(({ player, cell, struck, score }) => {
    const box = cellLabel(game.rules, cell) ?? text().noBox;
    return `${game.players[player - 1]?.name}: ${withStrike(box, struck)} ${score}`;
  });
  return [text().round(round), ...played].join(". ");
}

/** Brings the turn that a link opened into sight, and gives it the focus. */
function useReveal() {
  const view = useRef<HTMLDivElement>(null);
  const wanted = useStore(turnWanted);
  useLayoutEffect(() => {
    if (!wanted || !view.current) return;
    turnWanted.set(false);
    const turn = view.current.querySelector<HTMLElement>("[aria-current]") ?? view.current;
    view.current.scrollIntoView();
    turn.scrollIntoView({ block: "nearest" });
    turn.focus({ preventScroll: true });
  }, [wanted]);
  return view;
}

/** Its path is a round, then maybe the id of the player to point out. */
export function TurnsView({ game, report, path, review, askForReview }: ViewProps) {
  const view = useReveal();
  const [asked = 1, pointedOut] = path.map(Number);
  const shown = game.rounds[Math.min(asked, game.rounds.length) - 1] ?? game.rounds[0];
  if (!shown) return <p class="notice">{text().noTurns}</p>;
  const show = (round: number) => {
    navigate(turnPath({ round }), { replace: true });
    announce(describe(game, game.rounds[round - 1] ?? shown));
  };
  return (
    <div
      class="turns-view"
      ref={view}
      tabIndex={-1}
      style={{ "--players": game.players.length * game.rules.columns.length }}
    >
      <div class="table felt">
        <RoundControls round={shown.round} rounds={game.rounds.length} show={show} />
        <Turns
          game={game}
          round={shown}
          findings={report.findings}
          review={review?.reply}
          pointedOut={pointedOut}
        />
        {review && <WorkerStatus outcome={review} />}
        {!review && (
          <button type="button" class="button" data-testid="show-grades" onClick={askForReview}>
            {text().showGrades}
          </button>
        )}
      </div>
      <CardsAfter game={game} round={shown} />
    </div>
  );
}

interface TurnsProps {
  game: Game;
  round: Round;
  findings: Finding[];
  review?: Review;
  pointedOut?: number;
}

/** A card for each turn of the round, and for each that the record should have and does not. */
function Turns({ round: { round, turns }, pointedOut, ...shared }: TurnsProps) {
  const { players, rounds } = shared.game;
  const lastPlayer = round < rounds.length ? players.length : turns.at(-1)?.player;
  // With real dice a player may be behind or gone, and the verdict then finds no turn missing.
  const gaps = shared.findings.filter(({ code }) => code === "missing-turn");
  const isMissing = (player: number) =>
    (gaps.length > 0 && player <= (lastPlayer ?? 0)) ||
    gaps.some((one) => one.round === round && one.player === player);
  return (
    <div class="turns">
      {players.map((player) => {
        const turn = turns.find((turn) => turn.player === player.id);
        const key = `${round} ${player.id}`;
        const current = player.id === pointedOut;
        if (turn)
          return <TurnCard key={key} {...shared} round={round} turn={turn} current={current} />;
        return isMissing(player.id) && <MissingTurn key={key} player={player} current={current} />;
      })}
    </div>
  );
}

function CardsAfter({ game, round: { round, turns, cards } }: { game: Game; round: Round }) {
  const box = (player: Player, key: string) => {
    const turn = turns.find((turn) => turn.player === player.id && turn.cell === key);
    return (
      turn && (
        <mark>
          <Score points={turn.score} struck={turn.struck} />
        </mark>
      )
    );
  };
  return (
    <ScoreCard
      label={text().cardsAfter(round)}
      rules={game.rules}
      players={game.players}
      cards={cards}
      box={box}
    />
  );
}
