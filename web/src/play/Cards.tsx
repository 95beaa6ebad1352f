// Beside or below the turn: every player's card, and what is needed now and then.
import type { Line, Player } from "@wasm/game";
import type { Step } from "@wasm/play";
import { Score, ScoreCard } from "../ui/ScoreCard";
import { CoachChoice } from "./Choice";
import { Download } from "./Download";
import { text } from "./messages";

interface Props {
  step: Step;
  /** Opens one of the played turns for correction. */
  correct(index: number): void;
}

export function Cards({ step: { match, record }, correct }: Props) {
  const { players, cards, played, turn, realDice } = match;
  const correctable = (player: Player, line: Line) => {
    const index = played.findIndex((one) => one.player === player.id && one.box === line.id);
    const points = cards[player.id - 1]?.scores[line.id];
    if (points === undefined) return undefined;
    return (
      <button
        type="button"
        aria-label={text().correctBox(points, player.name, line.label)}
        data-testid={`correct-${player.id}-${line.id}`}
        onClick={() => correct(index)}
      >
        <Score points={points} />
      </button>
    );
  };
  return (
    <div class={realDice ? "cards correctable" : "cards"}>
      {realDice && played.length > 0 && <p class="soft">{text().howToCorrect}</p>}
      <ScoreCard
        label={text().cards}
        rules={match.rules}
        players={players}
        cards={cards}
        active={turn?.player}
        winners={turn ? [] : players.flatMap(({ id }) => (cards[id - 1]?.rank === 1 ? id : []))}
        box={realDice ? correctable : undefined}
      />
      {turn && (
        <>
          <CoachChoice />
          <div class="row">
            <Download record={record} testId="download" />
          </div>
          <small class="wide-only">{realDice ? text().realKeys : text().screenKeys}</small>
        </>
      )}
    </div>
  );
}
