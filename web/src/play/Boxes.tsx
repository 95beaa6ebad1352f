// The boxes of the player at turn, and what goes with them where the rules have columns.
import type { Rules } from "@wasm/game";
import { ColumnIcon, columnLabel } from "../ui/ColumnName";
import { ColumnsPad } from "./ColumnsPad";
import type { PadProps } from "./cells";
import { Pad } from "./Pad";

const hasColumns = ({ columns }: Rules) => columns.length > 1;

export const Boxes = (props: PadProps) =>
  hasColumns(props.rules) ? <ColumnsPad {...props} /> : <Pad {...props} />;

export const playAreaClass = (rules: Rules) =>
  hasColumns(rules) ? "play-area with-columns" : "play-area";

/** Under the dice, on a screen with room to spare. Elsewhere a tap on a column's head says it. */
export const ColumnLegend = ({ rules }: { rules: Rules }) =>
  hasColumns(rules) ? (
    <dl class="column-legend">
      {rules.columns.map((column, index) => (
        <div key={index}>
          <dt>
            <ColumnIcon column={column} />
            {columnLabel(column)}
          </dt>
          <dd>{column.takes}</dd>
        </div>
      ))}
    </dl>
  ) : null;
