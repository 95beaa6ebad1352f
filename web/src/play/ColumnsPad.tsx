// One player's card of several columns, packed so that a phone shows it whole under the dice.
import type { ColumnSums, Line } from "@wasm/game";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { ColumnName, columnLabel } from "../ui/ColumnName";
import { cellLabel, lowerLines, upperLines } from "../ui/card-lines";
import { Icon } from "../ui/Icon";
import { text as uiText } from "../ui/messages";
import { figure, isBonusAhead, Score } from "../ui/ScoreCard";
import { type Cell, cellOf, classOf, type PadProps } from "./cells";
import { text } from "./messages";
import { useShortcuts } from "./play-area";

/** The arrows go from cell to cell. From outside, they go to the first or the last that is on offer. */
function useArrows(width: number) {
  const pad = useRef<HTMLDivElement>(null);
  const move = (step: number) => {
    const cells = [...(pad.current?.querySelectorAll<HTMLElement>("[role=gridcell] button") ?? [])];
    const place = cells.indexOf(document.activeElement as HTMLElement);
    const onOffer = cells.filter((cell) => cell.getAttribute("aria-disabled") !== "true");
    const next =
      place < 0 ? onOffer.at(step < 0 ? -1 : 0) : cells.at((place + step) % cells.length);
    next?.focus();
  };
  useShortcuts({
    arrowdown: () => move(width),
    arrowup: () => move(-width),
    arrowright: () => move(1),
    arrowleft: () => move(-1),
  });
  return pad;
}

export function ColumnsPad(props: PadProps) {
  const { rules, card } = props;
  const { labels } = rules;
  const pad = useArrows(rules.columns.length);
  const boxRow = (line: Line) => (
    <div key={line.id} class="box-row" role="row">
      <RowHead label={line.label} />
      {line.cells.map((key) => (
        <div key={key} role="gridcell">
          <CellButton {...props} cellKey={key} />
        </div>
      ))}
    </div>
  );
  const sumRow = (name: string, label: string, cell: (sums: ColumnSums) => ComponentChildren) => (
    <div class={`sum-row ${name}-row`} role="row">
      <RowHead label={label} />
      {card.columns.map((sums, index) => (
        <div key={index} role="gridcell" data-testid={`column-${name}-${index + 1}`}>
          {cell(sums)}
        </div>
      ))}
    </div>
  );
  const { before, hasSpread, after } = lowerLines(rules);
  return (
    <div class="boxes columns-pad" role="grid" aria-label={text().boxes} ref={pad} data-dense>
      <Heads {...props} />
      <div role="rowgroup">
        {upperLines(rules).map(boxRow)}
        {rules.hasBonus &&
          sumRow("bonus", labels.bonus, (sums) => <Bonus sums={sums} {...rules.bonus} />)}
        {before.map(boxRow)}
        {hasSpread && sumRow("spread", labels.spread, ({ spread }) => <b>{figure(spread)}</b>)}
        {after.map(boxRow)}
        {sumRow("total", labels.total, ({ total }) => (
          <b>{figure(total)}</b>
        ))}
      </div>
    </div>
  );
}

const RowHead = ({ label }: { label: string }) => (
  <div role="rowheader" title={label}>
    <bdi>{label}</bdi>
  </div>
);

const Heads = ({ rules, tell }: PadProps) => (
  <div class="head-row" role="row">
    <div role="columnheader">
      <small>{uiText().box}</small>
    </div>
    {rules.columns.map((column, index) => (
      <div key={index} role="columnheader">
        <button
          type="button"
          data-testid={`column-${index + 1}`}
          onClick={() => tell(text().about(columnLabel(column), column.takes))}
        >
          <ColumnName column={column} />
        </button>
      </div>
    ))}
  </div>
);

function spoken({ state, points = 0 }: Cell, label: string): string {
  const { cells } = text();
  return state === "empty" || state === "strikable"
    ? cells[state](label)
    : cells[state](label, points);
}

/** One that may not be taken still hears a tap or Enter, and says why. */
function CellButton(props: PadProps & { cellKey: string }) {
  const { rules, cellKey, marked, choose, tell } = props;
  const cell = cellOf(props, cellKey);
  const { state, points, move, reason } = cell;
  const label = cellLabel(rules, cellKey) ?? "";
  const act = choose && move && (() => choose(move));
  // The first is always a stop, so that a card that scrolls can be reached with no dice.
  const isStop = act || cellKey === rules.lines[0]?.cells[0];
  return (
    <button
      type="button"
      class={classOf(cell, marked === cellKey)}
      title={reason}
      tabIndex={isStop ? 0 : -1}
      aria-label={spoken(cell, label)}
      aria-disabled={!act}
      data-state={state}
      data-testid={`box-${cellKey}`}
      onClick={act || (() => !move && reason && tell(reason))}
    >
      <b>
        {state === "callable" && <Icon name="megaphone" />}
        {state === "strikable" || state === "struck" ? (
          <Score points={points ?? 0} struck />
        ) : (
          points
        )}
      </b>
    </button>
  );
}

/** It fills from the left as the upper boxes near the bonus. */
const Bonus = ({ sums, threshold }: { sums: ColumnSums; threshold: number }) =>
  isBonusAhead(sums) ? (
    <small class="progress" style={{ "--share": sums.upper / threshold }}>
      {sums.upper}/{threshold}
    </small>
  ) : (
    <b>{sums.bonus}</b>
  );
