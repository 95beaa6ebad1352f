// One player's card of one column, in two halves, so that a phone shows it all under the dice.
import type { ColumnSums, Line, Rules } from "@wasm/game";
import { useRef } from "preact/hooks";
import { announce } from "../shell/announce";
import { useStateFor } from "../shell/hooks";
import { ColumnIcon, columnLabel } from "../ui/ColumnName";
import { isPlain, lowerLines, upperLines } from "../ui/card-lines";
import { Die } from "../ui/Die";
import { Icon } from "../ui/Icon";
import { text as uiText } from "../ui/messages";
import { figure, isBonusAhead, Score } from "../ui/ScoreCard";
import { cellOf, classOf, type PadProps } from "./cells";
import { text } from "./messages";
import { useShortcuts } from "./play-area";
import { Reasons } from "./Reasons";

export function Pad(props: PadProps) {
  const { rules, card, choices, marked, choose } = props;
  const pad = useRef<HTMLDivElement>(null);
  const moveFocus = (step: number) => {
    const boxes = [...(pad.current?.querySelectorAll<HTMLElement>("button:enabled") ?? [])];
    const place = boxes.indexOf(document.activeElement as HTMLElement);
    boxes.at(place < 0 ? Math.min(step, 0) : (place + step) % boxes.length)?.focus();
  };
  useShortcuts({ arrowdown: () => moveFocus(1), arrowup: () => moveFocus(-1) });

  const [tapped, setTapped] = useStateFor<{ box: string } | null>(choices, null);
  const refusals = choose ? choices.refusals : {};
  const explain = (box: string) => {
    setTapped({ box });
    announce(refusals[box] ?? "");
  };
  // That a box is filled goes without saying, until it is tapped.
  const explained = rules.lines.filter(
    ({ id }) => !(id in card.scores) || id === marked || id === tapped?.box,
  );
  const box = (line: Line, face?: number) => (
    <Box
      key={line.id}
      {...props}
      line={line}
      face={face}
      reason={refusals[line.id]}
      explain={explain}
    />
  );
  const sums = card.columns[0];
  const { before, hasSpread, after } = lowerLines(rules);
  const cells = [
    ...upperLines(rules).map((line, index) => box(line, index + 1)),
    sums && rules.hasBonus && <Bonus key="bonus" rules={rules} sums={sums} />,
    ...before.map((line) => box(line)),
    sums && hasSpread && <Spread key="spread" rules={rules} sums={sums} />,
    ...after.map((line) => box(line)),
  ].filter(Boolean);
  const half = Math.ceil(cells.length / 2);
  return (
    <div class="boxes">
      <ColumnLine {...props} />
      <div class="pad" role="group" aria-label={text().boxes} ref={pad}>
        <div>{cells.slice(0, half)}</div>
        <div>{cells.slice(half)}</div>
      </div>
      <Reasons lines={explained} refusals={refusals} tapped={tapped} />
    </div>
  );
}

/** What the column takes, where that is not just any box. */
function ColumnLine({ rules }: PadProps) {
  const [column] = rules.columns;
  if (!column || isPlain(rules)) return null;
  return (
    <div class="column-line">
      <ColumnIcon column={column} />
      <small data-testid="column-1">{text().about(columnLabel(column), column.takes)}</small>
    </div>
  );
}

interface BoxProps extends PadProps {
  line: Line;
  face?: number;
  /** Why it may not be taken. */
  reason?: string;
  explain(box: string): void;
}

/** A disabled button hears no tap, so the one that asks for its reason goes to what is around it. */
function Box(props: BoxProps) {
  const { marked, choose, line, face, reason, explain } = props;
  const cell = cellOf(props, line.id);
  const { state, points, extra = 0, move } = cell;
  return (
    // biome-ignore lint/a11y: keyboards and screen readers find the reason under the boxes
    <div class="pad-box" title={reason} onClick={() => reason && !move && explain(line.id)}>
      <button
        type="button"
        class={classOf(cell, marked === line.id)}
        disabled={!move || !choose}
        data-state={state}
        data-testid={`box-${line.id}`}
        onClick={() => move && choose?.(move)}
      >
        {face && <Die face={face} decorative />}
        <span>
          <bdi title={line.label}>{line.label}</bdi>
          {extra > 0 && <small>+{extra}</small>}
          {state === "callable" && <small>{text().call}</small>}
          {state === "strikable" && <small>{text().strike}</small>}
        </span>
        {state === "written" && <span class="visually-hidden">{text().filled}</span>}
        <b>
          {state === "struck" ? (
            <Score points={points ?? 0} struck />
          ) : (
            (points ?? (reason && <Icon name="cross" />))
          )}
        </b>
      </button>
    </div>
  );
}

interface SumProps {
  rules: Rules;
  sums: ColumnSums;
}

const Bonus = ({ rules: { labels, bonus }, sums }: SumProps) => (
  <p class="bonus-line" data-testid="bonus" style={{ "--share": sums.upper / bonus.threshold }}>
    <span>{labels.bonus}</span>
    {isBonusAhead(sums) ? (
      <small>{uiText().toGo(sums.missingForBonus)}</small>
    ) : (
      <b>{sums.bonus}</b>
    )}
  </p>
);

const Spread = ({ rules: { labels }, sums }: SumProps) => (
  <p class="bonus-line" data-testid="spread" style={{ "--share": 0 }}>
    <span>{labels.spread}</span>
    <b>{figure(sums.spread)}</b>
  </p>
);
