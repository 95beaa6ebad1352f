// The boxes of the player at turn, and what goes with them where the rules have columns.
import type { Rules } from "@wasm/game";
import type { Match } from "@wasm/play";
import { announce } from "../shell/announce";
import { useStateFor } from "../shell/hooks";
import { ColumnIcon, columnLabel } from "../ui/ColumnName";
import { isPlain } from "../ui/card-lines";
import { ColumnsPad } from "./ColumnsPad";
import type { PadProps, StrikeSwitch } from "./cells";
import { Pad } from "./Pad";

const hasColumns = ({ columns }: Rules) => columns.length > 1;

export const Boxes = (props: PadProps) =>
  hasColumns(props.rules) ? <ColumnsPad {...props} /> : <Pad {...props} />;

export const playAreaClass = (rules: Rules) =>
  hasColumns(rules) ? "play-area with-columns" : "play-area";

/** What the boxes last had to say, until `moment` changes. */
export function useTold(moment: unknown) {
  const [told, setTold] = useStateFor(moment, "");
  const tell = (sentence: string) => {
    setTold(sentence);
    announce(sentence);
  };
  return { told, tell };
}

/** It goes back to `initial` at each turn. A plain card has none: a strike gains nothing there. */
export function useStrikeSwitch(match: Match, initial = false): StrikeSwitch | undefined {
  const [isOn, set] = useStateFor(match.played.length, initial);
  if (!match.realDice || (isPlain(match.rules) && !initial)) return undefined;
  return { isOn, toggle: () => set(!isOn) };
}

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
