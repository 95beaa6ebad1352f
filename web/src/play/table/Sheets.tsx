// Every player's card, packed for a phone. Players stand side by side as long as their figures
// fit, and go on further sheets after that. With several columns, each player has a sheet.
import type { ColumnSums, Line } from "@wasm/game";
import type { Match } from "@wasm/play";
import type { ComponentChildren } from "preact";
import { useWidth } from "../../shell/hooks";
import { inGroups, keyOf, lowerLines, upperLines } from "../../ui/card-lines";
import { text as uiText } from "../../ui/messages";
import { figure, isBonusAhead } from "../../ui/ScoreCard";
import { text as playText } from "../messages";
import { ColumnHeads, PlayerHeads, type Seat } from "./Heads";
import { SquareButton } from "./SquareButton";
import type { Place, Square } from "./squares";

/** In pixels: the least room for the labels and for a player, and the share that labels take. */
const ROOM = { labels: 82, player: 37, labelShare: 0.25 };

export interface SheetsProps {
  match: Match;
  squareAt(place: Place): Square;
  /** The id of the player whose card is in use, and the key of the cell to draw the eye to. */
  active?: number;
  marked?: string;
  /** The square that the last move filled. */
  latest?: { player: number; cell: string };
  choosePlayer(id: number): void;
  tell(sentence: string): void;
}

/** The players of each sheet, and the ref of the element whose width decides that. */
export function useSeating({ rules, players, cards }: Match) {
  const [ref, width] = useWidth();
  const seats = players.flatMap((player, seat) => {
    const card = cards[seat];
    return card ? { player, card } : [];
  });
  const most = rules.columns.length > 1 ? 1 : Math.floor((width - ROOM.labels) / ROOM.player);
  const groups = width > 0 ? inGroups(seats, Math.max(1, most)) : [];
  const room = width - Math.max(ROOM.labels, width * ROOM.labelShare);
  return { ref, groups, room };
}

type Props = SheetsProps & { seating: ReturnType<typeof useSeating> };

export function Sheets({ seating: { ref, groups, room }, ...props }: Props) {
  const count = props.match.rules.columns.length;
  return (
    <div class="sheets" ref={ref} style={{ "--columns": count }} data-dense>
      {groups.map((seats, index) => (
        <div
          key={index}
          class={count > 1 ? "whole-sheet of-one-player" : "whole-sheet"}
          role="table"
          aria-label={
            playText().cards + (groups.length > 1 ? ` (${index + 1}/${groups.length})` : "")
          }
        >
          {count > 1 ? (
            seats.map((seat) => <ColumnHeads key={seat.player.id} {...props} seat={seat} />)
          ) : (
            <PlayerHeads {...props} seats={seats} width={room / seats.length} />
          )}
          <Rows {...props} seats={seats} />
        </div>
      ))}
    </div>
  );
}

function Rows({ match, seats, squareAt, active, marked, latest }: SheetsProps & { seats: Seat[] }) {
  const { rules } = match;
  const { labels } = rules;
  const hasSeveral = rules.columns.length > 1;
  const columns = seats.flatMap((seat) =>
    seat.card.columns.map((sums, index) => ({ ...seat, sums, index })),
  );
  const classOf = ({ player, card }: Seat) =>
    player.id === active && !hasSeveral ? "active" : card.status ? "absent" : undefined;

  const boxRow = (line: Line) => {
    const squares = columns.map((column) => {
      const key = keyOf(line, column.index);
      return { ...column, key, square: squareAt({ player: column.player, key }) };
    });
    const atTurn = squares.filter(({ square }) => square.testId.startsWith("box-"));
    return (
      <div key={line.id} class="box-row" role="row">
        <RowHead label={line.label} tap={atTurn.length === 1 ? atTurn[0]?.square.tap : undefined} />
        {squares.map(({ key, square, ...seat }, place) => (
          <div key={place} class={classOf(seat)} role="cell">
            <SquareButton
              {...square}
              marked={seat.player.id === active && key === marked}
              latest={seat.player.id === latest?.player && key === latest.cell}
            />
          </div>
        ))}
      </div>
    );
  };
  const sumRow = (name: string, label: string, cell: (sums: ColumnSums) => ComponentChildren) => (
    <div class={`sum-row ${name}-row`} role="row">
      <RowHead label={label} />
      {columns.map((column, place) => {
        const testId = hasSeveral ? `column-${name}-${column.index + 1}` : name;
        const isInUse = column.player.id === (active ?? 1);
        return (
          <div key={place} role="cell" data-testid={isInUse ? testId : undefined}>
            {cell(column.sums)}
          </div>
        );
      })}
    </div>
  );
  const { before, hasSpread, after } = lowerLines(rules);
  return (
    <div role="rowgroup">
      {upperLines(rules).map(boxRow)}
      {rules.hasBonus &&
        sumRow("bonus", labels.bonus, (sums) => <Bonus sums={sums} {...rules.bonus} />)}
      {before.map(boxRow)}
      {hasSpread && sumRow("spread", labels.spread, ({ spread }) => figure(spread))}
      {after.map(boxRow)}
      {rules.hasExtra && sumRow("extra", labels.extra, ({ extra }) => extra || null)}
      {hasSeveral && sumRow("total", uiText().sum, ({ total }) => figure(total))}
    </div>
  );
}

/** A finger that aims at a box's name means that box. */
const RowHead = ({ label, tap }: { label: string; tap?(): void }) => (
  // biome-ignore lint/a11y: keyboards and screen readers have the square itself
  <div role="rowheader" title={label} onClick={tap}>
    <bdi>{label}</bdi>
  </div>
);

/** It fills from the left as the upper boxes near the bonus. */
const Bonus = ({ sums, threshold }: { sums: ColumnSums; threshold: number }) =>
  isBonusAhead(sums) ? (
    <small
      class="progress"
      title={uiText().toGo(sums.missingForBonus)}
      style={{ "--share": sums.upper / threshold }}
    >
      {sums.upper}/{threshold}
    </small>
  ) : (
    sums.bonus
  );
