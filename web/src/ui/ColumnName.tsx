import type { Column } from "@wasm/game";
import { Icon, type IconName } from "./Icon";
import { text } from "./messages";

const ICONS: Record<Column["kind"], IconName> = {
  free: "up-down",
  down: "down",
  up: "arrow",
  "first-roll": "first",
  dry: "bolt",
  called: "megaphone",
};

const timesOf = ({ times }: Column) => (times > 1 ? `×${times}` : "");

/** "Down", or "Free ×2". */
export const columnLabel = (column: Column) => `${column.label} ${timesOf(column)}`.trim();

export const ColumnIcon = ({ column }: { column: Column }) => <Icon name={ICONS[column.kind]} />;

/** The head of a column: its sign and multiplier over its name, which a narrow one shortens. */
export const ColumnName = ({ column }: { column: Column }) => (
  <span class="column-head" title={column.takes}>
    <span class="visually-hidden">{columnLabel(column)}</span>
    <b aria-hidden="true">
      <ColumnIcon column={column} />
      {timesOf(column)}
    </b>
    <span class="in-full" aria-hidden="true">
      {column.label}
    </span>
    <span class="in-short" aria-hidden="true">
      {text().shortColumns[column.kind]}
    </span>
  </span>
);
