// The layout of every state of the table: a heading, the sheets, and under the thumb a dock.
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { playerColour } from "../../ui/PlayerName";
import { Ranking } from "../../ui/Ranking";
import { ColumnLegend } from "../Boxes";
import { Tallies } from "../Heading";
import { useShortcuts, useStartFocus } from "../play-area";
import { Sheets, type SheetsProps, useSeating } from "./Sheets";
import type { TableProps } from "./squares";

interface Props extends TableProps, Omit<SheetsProps, "choosePlayer" | "latest"> {
  heading: ComponentChildren;
  /** The dock's. */
  children: ComponentChildren;
  /** When it changes, the focus goes to the dock's `[data-start]`. */
  moment?: unknown;
  testId?: string;
}

/** From outside the sheet, the arrows go to the first or the last square that is on offer. */
function moveFocus(area: HTMLElement | null, down: number, right: number) {
  const focused = document.activeElement as HTMLElement;
  const sheet = focused.matches(".square") && focused.closest(".whole-sheet");
  if (!sheet) {
    const onOffer = area?.querySelectorAll<HTMLElement>(".square:is(.open, .offered, .strikable)");
    return [...(onOffer ?? [])].at(Math.min(0, down + right))?.focus();
  }
  const squares = [...sheet.querySelectorAll<HTMLElement>(".square")];
  const width = squares.length / sheet.querySelectorAll(".box-row").length;
  squares.at((squares.indexOf(focused) + down * width + right) % squares.length)?.focus();
}

/** Scrolls the sheets, and not the page. */
function showSheet(sheets: HTMLElement | null, index: number) {
  const sheet = sheets?.children[index];
  if (sheets && sheet)
    sheets.scrollTop += sheet.getBoundingClientRect().top - sheets.getBoundingClientRect().top;
}

export function Table({ heading, children, moment, testId, ...props }: Props) {
  const { match, filled, active, marked, open } = props;
  const area = useStartFocus(moment);
  const seating = useSeating(match);
  const sheetOf = (id?: number) =>
    seating.groups.findIndex((seats) => seats.some(({ player }) => player.id === id));
  const show = (id?: number) => showSheet(seating.ref.current, sheetOf(id));
  useLayoutEffect(() => scrollTo(0, 0), []);
  useLayoutEffect(() => {
    show(active);
    area.current?.querySelector(".marked")?.scrollIntoView({ block: "nearest" });
  }, [moment, active, marked, seating.groups.length]);
  const arrow = (down: number, right: number) => () => moveFocus(area.current, down, right);
  useShortcuts({
    arrowdown: arrow(1, 0),
    arrowup: arrow(-1, 0),
    arrowright: arrow(0, 1),
    arrowleft: arrow(0, -1),
  });
  return (
    <div
      class="play-area real-table"
      ref={area}
      tabIndex={-1}
      style={{ ...playerColour(active ?? 1), "--rows": match.rules.lines.length }}
      data-testid={testId}
    >
      <div class="felt table-top">
        {heading}
        {seating.groups.length > 1 && <Tallies match={match} active={active} show={show} />}
      </div>
      <Sheets
        {...props}
        seating={seating}
        latest={match.played[filled ?? -1]}
        choosePlayer={(player) => open({ player })}
      />
      <div class="felt dock">
        {children}
        <div class="aside">
          <ColumnLegend rules={match.rules} />
          {seating.groups.length === 1 && <Ranking game={{ ...match, finished: !match.turn }} />}
        </div>
      </div>
    </div>
  );
}
