// The top of a sheet, which stays in view: names and totals.
import type { Card, Player } from "@wasm/game";
import type { Match } from "@wasm/play";
import { ColumnName, columnLabel } from "../../ui/ColumnName";
import { isPlain } from "../../ui/card-lines";
import { Icon } from "../../ui/Icon";
import { text as uiText } from "../../ui/messages";
import { nameWithin, playerColour } from "../../ui/PlayerName";
import { figure } from "../../ui/ScoreCard";
import { text as playText } from "../messages";

export interface Seat {
  player: Player;
  card: Card;
}

interface Props {
  match: Match;
  active?: number;
  choosePlayer(id: number): void;
  tell(sentence: string): void;
}

/** In pixels: an ample letter of a name, and the margins around the name. */
const NAME = { letter: 7.25, margins: 6 };

const lettersIn = (width: number) => Math.floor((width - NAME.margins) / NAME.letter);

/** Of the longest total, so that all have one size. */
const digitsOf = (seats: Seat[]) => Math.max(...seats.map(({ card }) => `${card.total}`.length));

/** Names that are too long for their `width` stand on two levels, where each has twice the room. */
export function PlayerHeads({ seats, width, ...props }: Props & { seats: Seat[]; width: number }) {
  const { rules } = props.match;
  const isStaggered =
    seats.length > 3 && seats.some(({ player }) => player.name.length > lettersIn(width));
  const widthAt = (place: number) =>
    (isStaggered ? (place + 1 < seats.length ? 2 : 1.5) : 1) * width;
  return (
    <div
      class={isStaggered ? "heads staggered" : "heads"}
      role="row"
      style={{ "--seats": seats.length, "--digits": digitsOf(seats) }}
    >
      <div role="columnheader">
        {isPlain(rules) ? <b>{rules.labels.total}</b> : <ColumnButton {...props} index={0} hasId />}
      </div>
      {seats.map((seat, place) => (
        <PlayerHead
          key={seat.player.id}
          {...props}
          seat={seat}
          letters={lettersIn(widthAt(place))}
        />
      ))}
    </div>
  );
}

export const ColumnHeads = ({ seat, ...props }: Props & { seat: Seat }) => (
  <div class="heads" role="row" style={{ "--digits": digitsOf([seat]) }}>
    <PlayerHead {...props} seat={seat} letters={10} />
    {props.match.rules.columns.map((_, index) => (
      <div key={index} role="columnheader">
        <ColumnButton {...props} index={index} hasId={seat.player.id === (props.active ?? 1)} />
      </div>
    ))}
  </div>
);

function PlayerHead(props: Props & { seat: Seat; letters: number }) {
  const { match, seat, letters, active, choosePlayer } = props;
  const { player, card } = seat;
  const total = figure(card.total) ?? "";
  const shown = nameWithin(player, match.players, letters);
  // What is spoken begins with what is shown, for those who say it to press it.
  const facts = [`${shown} ${total}`, shown !== player.name && player.name, card.status];
  return (
    <div role="columnheader" style={playerColour(player.id)}>
      <button
        type="button"
        class={card.status ? "player-head absent" : "player-head"}
        title={player.name}
        aria-label={facts.filter(Boolean).join(", ")}
        aria-current={player.id === active}
        data-testid={`player-${player.id}`}
        onClick={() => choosePlayer(player.id)}
      >
        <span class="name-tag">
          {card.status && <Icon name={card.left ? "exit" : "pause"} />}
          <bdi>{shown}</bdi>
        </span>{" "}
        <b data-testid={`total-${player.id}`}>{total}</b>
      </button>
    </div>
  );
}

function ColumnButton({ match, index, hasId, tell }: Props & { index: number; hasId: boolean }) {
  const column = match.rules.columns[index];
  if (!column) return <>{uiText().box}</>;
  return (
    <button
      type="button"
      data-testid={hasId ? `column-${index + 1}` : undefined}
      onClick={() => tell(playText().about(columnLabel(column), column.takes))}
    >
      <ColumnName column={column} />
    </button>
  );
}
