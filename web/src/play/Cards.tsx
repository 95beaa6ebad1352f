// Beside or below the turn: every player's card, and what is needed now and then.
import type { Player } from "@wasm/game";
import type { Match, Step } from "@wasm/play";
import { RulesReference } from "../rules/RulesReference";
import { cellLabel, isPlain, withStrike } from "../ui/card-lines";
import { CellScore, ScoreCard } from "../ui/ScoreCard";
import { CoachChoice } from "./Choice";
import { Download } from "./Download";
import { rulesToPlay } from "./game-rules";
import { text } from "./messages";

interface Props {
  step: Step;
  /** Opens one of the played turns for correction. */
  correct(index: number): void;
}

function keysOf({ realDice, rules, solvable }: Match): string {
  if (realDice) return isPlain(rules) ? text().realKeys : text().realKeysWithStrike;
  return solvable ? text().screenKeys : text().screenKeysWithoutCoach;
}

export function Cards({ step: { match, record }, correct }: Props) {
  const { players, cards, played, turn, realDice } = match;
  const correctable = (player: Player, key: string) => {
    const index = played.findIndex((one) => one.player === player.id && one.cell === key);
    const card = cards[player.id - 1];
    const points = card?.scores[key];
    if (!card || points === undefined) return undefined;
    const label = withStrike(cellLabel(match.rules, key) ?? "", card.struck.includes(key));
    return (
      <button
        type="button"
        aria-label={text().correctBox(points, player.name, label)}
        data-testid={`correct-${player.id}-${key}`}
        onClick={() => correct(index)}
      >
        <CellScore card={card} cell={key} />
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
      <RulesReference rules={rulesToPlay(match.rules)} />
      {turn && (
        <>
          {match.solvable && <CoachChoice />}
          <div class="row">
            <Download record={record} testId="download" />
          </div>
          <small class="wide-only">{keysOf(match)}</small>
        </>
      )}
    </div>
  );
}
