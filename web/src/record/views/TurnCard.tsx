import type { Game, Player, Turn } from "@wasm/game";
import type { Finding } from "@wasm/record";
import type { Decision, Review } from "@wasm/review";
import { DecisionNote } from "../../review/Decision";
import { signed } from "../../shell/format";
import { ColumnIcon, columnLabel } from "../../ui/ColumnName";
import { isPlain, withStrike } from "../../ui/card-lines";
import { Dice } from "../../ui/Die";
import { Icon } from "../../ui/Icon";
import { PlayerName } from "../../ui/PlayerName";
import { text } from "../messages";
import { TurnScore } from "./TurnScore";

const boxLabel = ({ rules }: Game, { box }: Turn) =>
  rules.lines.find(({ id }) => id === box)?.label ?? text().noBox;

interface Props {
  game: Game;
  round: number;
  turn: Turn;
  /** Those of the whole record. */
  findings: Finding[];
  review?: Review;
  current: boolean;
}

/** One player's turn: each roll and what was kept of it, the box, and what is said of them. */
export function TurnCard({ game, round, turn, findings, review, current }: Props) {
  const player = game.players[turn.player - 1];
  const isHere = (other: { round?: number; player?: number }) =>
    other.round === round && other.player === turn.player;
  const decisions = review?.players.flatMap(({ decisions }) => decisions.filter(isHere)) ?? [];
  const luck = review?.turns.find(isHere)?.luck;
  const errors = findings.filter((finding) => finding.level === "error" && isHere(finding));
  const box = boxLabel(game, turn);
  const column =
    turn.cell && !isPlain(game.rules) ? game.rules.columns[turn.column - 1] : undefined;
  const called = column?.kind === "called" && !turn.struck ? box : undefined;
  return (
    <article class="turn" tabIndex={-1} aria-current={current || undefined} data-testid="turn">
      <header>
        <h3>{player && <PlayerName player={player} />}</h3>
        {luck !== undefined && (
          <small>
            {text().luck} {signed(luck)}
          </small>
        )}
      </header>
      <Rolls turn={turn} decisions={decisions} called={called} />
      {errors.map(({ message }, index) => (
        <p key={index} class="notice bad">
          {message}
        </p>
      ))}
      <footer>
        <span>
          <bdi>{withStrike(box, turn.struck)}</bdi>
          {column && (
            <small class="turn-note" data-testid="turn-column">
              <ColumnIcon column={column} />
              {text().inColumn(turn.column, columnLabel(column))}
            </small>
          )}
        </span>
        <TurnScore turn={turn} />
      </footer>
      {turn.extra > 0 && (
        <footer>
          <span>{game.rules.labels.extra}</span>
          <span class="turn-score">{signed(turn.extra, 0)}</span>
        </footer>
      )}
    </article>
  );
}

export const MissingTurn = ({ player, current }: { player: Player; current: boolean }) => (
  <article
    class="turn"
    tabIndex={-1}
    aria-current={current || undefined}
    data-testid="missing-turn"
  >
    <header>
      <h3>
        <PlayerName player={player} />
      </h3>
    </header>
    <p class="notice bad">{text().missingTurn}</p>
  </article>
);

interface RollsProps {
  turn: Turn;
  decisions: Decision[];
  /** The label of the box that was called after the first roll. */
  called?: string;
}

function Rolls({ turn, decisions, called }: RollsProps) {
  if (turn.dice.length === 0) {
    return (
      <p class="soft" data-testid="no-dice">
        {turn.faulty ? text().noDice : text().typedScore}
      </p>
    );
  }
  const known = turn.rolls.length > 0;
  const rolls = known ? turn.rolls : [{ dice: turn.dice, kept: [] }];
  return (
    <ol class="rolls">
      {rolls.map(({ dice, kept }, index) => {
        const isLast = index === rolls.length - 1;
        const decision = decisions.find(({ roll }) =>
          roll === null ? isLast : roll === index + 1,
        );
        return (
          <li key={index}>
            <div class="roll">
              <small>{known ? text().roll(index + 1) : text().lastDice}</small>
              <Dice faces={dice} kept={isLast ? undefined : kept} />
            </div>
            {called && known && index === 0 && (
              <small class="turn-note call" data-testid="turn-call">
                <Icon name="megaphone" />
                {text().called(called)}
              </small>
            )}
            {decision && <DecisionNote decision={decision} />}
          </li>
        );
      })}
    </ol>
  );
}
