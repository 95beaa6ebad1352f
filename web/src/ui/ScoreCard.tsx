// The paper score pad: flex rows with table roles. Players that do not fit side by side go on
// further sheets, so that nothing scrolls sideways and every score has its label in sight.
import type { Card, Line, Player, Rules } from "@wasm/game";
import type { ComponentChildren } from "preact";
import { useWidth } from "../shell/hooks";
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
  /** What a box shows. Where it returns undefined, the box shows its score. */
  box?: (player: Player, line: Line) => ComponentChildren;
  /** The least room for a player, in pixels. */
  columnWidth?: number;
  /** The id of the player whose turn it is. */
  active?: number;
  winners?: number[];
}

interface Column {
  player: Player;
  card: Card;
}

/** As few groups of at most `most` as there can be, and as even. */
function inGroups<Item>(items: Item[], most: number): Item[][] {
  const count = Math.ceil(items.length / most);
  const size = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size));
}

export function ScoreCard(props: Props) {
  const { label, players, cards, columnWidth = 64 } = props;
  const [ref, width] = useWidth();
  const columns = players.flatMap((player, seat) => {
    const card = cards[seat];
    return card ? { player, card } : [];
  });
  const room = width < WIDE.from ? width : width / WIDE.factor;
  const sheets = inGroups(columns, Math.max(1, Math.floor((room - LABEL_WIDTH) / columnWidth)));
  return (
    <div class="score-card" ref={ref} style={{ "--column": `${columnWidth}px` }}>
      {width > 0 &&
        sheets.map((columns, index) => (
          <Sheet
            {...props}
            key={index}
            columns={columns}
            label={sheets.length > 1 ? `${label} (${index + 1}/${sheets.length})` : label}
          />
        ))}
    </div>
  );
}

function Sheet({ label, rules, columns, box, active, winners }: Props & { columns: Column[] }) {
  const { labels, bonus } = rules;
  const cellClass = (player: Player) => (player.id === active ? "cell active" : "cell");
  const row = (kind: string, head: ComponentChildren, cell: (of: Column) => ComponentChildren) => (
    <div class={`line ${kind}`} role="row">
      <div role="rowheader">{head}</div>
      {columns.map((column) => (
        <div key={column.player.id} class={cellClass(column.player)} role="cell">
          {cell(column)}
        </div>
      ))}
    </div>
  );
  const boxRow = (line: Line) =>
    row("box", line.label, ({ player, card }) => box?.(player, line) ?? score(card, line));
  const bonusHead = [
    labels.bonus,
    <small>{text().bonusRule(bonus.points, bonus.threshold)}</small>,
  ];
  return (
    <div class="sheet" role="table" aria-label={label}>
      <div class="line names" role="row">
        <div role="columnheader">{text().box}</div>
        {columns.map(({ player }) => (
          <div key={player.id} class={cellClass(player)} role="columnheader">
            <PlayerName player={player} />
            {winners?.includes(player.id) && <Icon name="crown" label={text().winner} />}
          </div>
        ))}
      </div>
      {rules.lines.filter((line) => line.upper).map(boxRow)}
      {row("sum", labels.subtotal, ({ card }) => card.upper)}
      {row("sum bonus", bonusHead, ({ card }) => bonusOf(card))}
      {rules.lines.filter((line) => !line.upper).map(boxRow)}
      {rules.hasExtra && row("sum", labels.extra, ({ card }) => card.extra)}
      {row("total", labels.total, ({ player, card }) => (
        <span data-testid={`total-${player.id}`}>{card.total}</span>
      ))}
    </div>
  );
}

/** Points in ink. */
export const Score = ({ points }: { points: number }) => (
  <span class={points === 0 ? "score zero" : "score"}>{points}</span>
);

function score(card: Card, line: Line) {
  const points = card.scores[line.id];
  if (points === undefined) return <span class="visually-hidden">{text().open}</span>;
  return <Score points={points} />;
}

const bonusOf = (card: Card) =>
  card.bonus === 0 && card.canReachBonus ? (
    <small>{text().toGo(card.missingForBonus)}</small>
  ) : (
    card.bonus
  );
