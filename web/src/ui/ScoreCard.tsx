// The paper score pad: flex rows with table roles. Players that do not fit side by side go on
// further sheets, so that nothing scrolls sideways and every score has its label in sight. Where
// the rules have several columns, each player has a sheet.
import type { Card, ColumnSums, Line, Player, Rules } from "@wasm/game";
import type { ComponentChildren } from "preact";
import { withMinusSign } from "../shell/format";
import { useWidth } from "../shell/hooks";
import { ColumnName, columnLabel } from "./ColumnName";
import { inGroups, isPlain, keyOf, lowerLines, upperLines } from "./card-lines";
import { Icon } from "./Icon";
import { text } from "./messages";
import { PlayerName } from "./PlayerName";

/** The least room for the labels, in pixels. */
const LABEL_WIDTH = 96;

/** From this width on, type and margins are larger, and everything needs this much more room. */
const WIDE = { from: 800, factor: 1.35 };

interface Props {
  /** The table's name, for screen readers. */
  label: string;
  rules: Rules;
  players: Player[];
  /** In the order of `players`. */
  cards: Card[];
  /** What the cell of this key shows. Where it returns undefined, the cell shows its score. */
  box?: (player: Player, key: string) => ComponentChildren;
  /** The least room for a column, in pixels. A player's own columns shrink to stay together. */
  columnWidth?: number;
  /** The id of the player whose turn it is. */
  active?: number;
  winners?: number[];
}

interface Seat {
  player: Player;
  card: Card;
}

/** One column of one player. */
interface Column extends Seat {
  index: number;
  sums: ColumnSums;
}

type SheetProps = Props & { seats: Seat[] };

export function ScoreCard(props: Props) {
  const { label, rules, players, cards, columnWidth = 64 } = props;
  const [ref, width] = useWidth();
  const seats = players.flatMap((player, seat) => {
    const card = cards[seat];
    return card ? { player, card } : [];
  });
  const count = rules.columns.length;
  const room = width < WIDE.from ? width : width / WIDE.factor;
  const most = count > 1 ? 1 : Math.max(1, Math.floor((room - LABEL_WIDTH) / columnWidth));
  const sheets = inGroups(seats, most);
  const digits = Math.max(
    3,
    ...cards.flatMap(({ columns }) => columns.map(({ total }) => String(total).length)),
  );
  return (
    <div
      class={count > 1 ? "score-card several-columns" : "score-card"}
      ref={ref}
      data-dense={count > 1 || undefined}
      style={{ "--column": `${columnWidth}px`, "--columns": count, "--digits": digits }}
    >
      {width > 0 &&
        sheets.map((seats, index) => (
          <Sheet
            {...props}
            key={index}
            seats={seats}
            label={sheets.length > 1 ? `${label} (${index + 1}/${sheets.length})` : label}
          />
        ))}
    </div>
  );
}

function Sheet(props: SheetProps) {
  const { label, rules, seats, box, active } = props;
  const { labels } = rules;
  const hasSeveral = rules.columns.length > 1;
  const columns = seats.flatMap((seat) =>
    seat.card.columns.map((sums, index) => ({ ...seat, index, sums })),
  );
  const cellClass = ({ player }: Seat) =>
    player.id === active && !hasSeveral ? "cell active" : "cell";
  const row = (kind: string, head: ComponentChildren, cell: (of: Column) => ComponentChildren) => (
    <div class={`line ${kind}`} role="row">
      <div role="rowheader">{head}</div>
      {columns.map((column, place) => (
        <div key={place} class={cellClass(column)} role="cell">
          {cell(column)}
        </div>
      ))}
    </div>
  );
  const boxRow = (line: Line) =>
    row("box", <bdi title={line.label}>{line.label}</bdi>, ({ player, card, index }) => {
      const key = keyOf(line, index);
      return box?.(player, key) ?? <CellScore card={card} cell={key} />;
    });
  const { before, hasSpread, after } = lowerLines(rules);
  const bonusHead = [labels.bonus, <small>{bonusRule(rules)}</small>];
  const isMultiplied = rules.columns.some(({ times }) => times > 1);
  return (
    <div class="sheet" role="table" aria-label={label}>
      <Heads {...props} />
      {upperLines(rules).map(boxRow)}
      {row("sum", labels.subtotal, ({ sums }) => sums.upper)}
      {rules.hasBonus && row("sum bonus", bonusHead, ({ sums }) => bonusOf(sums))}
      {before.map(boxRow)}
      {hasSpread && row("sum spread", labels.spread, ({ sums }) => figure(sums.spread))}
      {after.map(boxRow)}
      {rules.hasExtra && row("sum", labels.extra, ({ sums }) => sums.extra)}
      {(hasSeveral || isMultiplied) && row("sum", text().sum, ({ sums }) => figure(sums.subtotal))}
      {hasSeveral &&
        isMultiplied &&
        row("sum", text().multiplied, ({ sums }) => figure(sums.total))}
      <div class="line total" role="row">
        <div role="rowheader">{labels.total}</div>
        {seats.map((seat, place) => (
          <div key={place} class={cellClass(seat)} role="cell" aria-colspan={rules.columns.length}>
            <span data-testid={`total-${seat.player.id}`}>{figure(seat.card.total)}</span>
          </div>
        ))}
      </div>
    </div>
  );
}

/** The players' names, and under a name, that player's columns. */
function Heads({ rules, seats, active, winners }: SheetProps) {
  const { columns } = rules;
  const hasSeveral = columns.length > 1;
  return (
    <>
      <div class="line names" role="row">
        <div role="columnheader">
          {hasSeveral ? text().player : text().box}
          {!hasSeveral && !isPlain(rules) && <small>{columns.map(columnLabel)}</small>}
        </div>
        {seats.map(({ player }) => (
          <div
            key={player.id}
            class={player.id === active ? "cell active" : "cell"}
            role="columnheader"
            aria-colspan={columns.length}
          >
            <PlayerName player={player} />
            {winners?.includes(player.id) && <Icon name="crown" label={text().winner} />}
          </div>
        ))}
      </div>
      {hasSeveral && (
        <div class="line kinds" role="row">
          <div role="columnheader">{text().box}</div>
          {columns.map((column, index) => (
            <div key={index} class="cell" role="columnheader">
              <ColumnName column={column} />
            </div>
          ))}
        </div>
      )}
    </>
  );
}

/** A sum may be negative, or not count yet. */
export const figure = (points: number | null) =>
  points === null ? null : withMinusSign(String(points));

/** Points in ink. The sign of a strike has a line through it, so it stands for a zero alone. */
export const Score = ({ points, struck }: { points: number; struck?: boolean }) => (
  <span class={`score${points === 0 ? " zero" : ""}${struck ? " struck" : ""}`}>
    {struck && <Icon name={points === 0 ? "struck" : "alert"} label={text().struck} />}
    {(!struck || points !== 0) && points}
  </span>
);

export function CellScore({ card, cell }: { card: Card; cell: string }) {
  const points = card.scores[cell];
  if (points === undefined) return <span class="visually-hidden">{text().open}</span>;
  return <Score points={points} struck={card.struck.includes(cell)} />;
}

const bonusRule = ({ bonus: { points, threshold, grows } }: Rules) =>
  grows ? text().growingBonusRule(points, threshold) : text().bonusRule(points, threshold);

/** Whether the bonus is still to be won. It may be worth 0, so its points do not tell. */
export const isBonusAhead = (sums: ColumnSums) => sums.missingForBonus > 0 && sums.canReachBonus;

const bonusOf = (sums: ColumnSums) =>
  isBonusAhead(sums) ? <small>{text().toGo(sums.missingForBonus)}</small> : sums.bonus;
