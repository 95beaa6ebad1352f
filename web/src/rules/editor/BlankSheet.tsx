// A sheet to fill in with a pencil. It is only ever printed, and its rows share one page's height.
import type { Sheet } from "@wasm/rules";
import type { ComponentChildren } from "preact";
import { text } from "./messages";
import { linesOf, Notes } from "./RulesSheet";

/** As many cells as leave room to write in each. */
const MOST_CELLS = 12;
const MOST_PLAYERS = 6;

/** With no more lower boxes than this, each has room for two lines of so many characters. */
const ROOMY = { boxes: 8, characters: 80 };

export function BlankSheet({ sheet }: { sheet: Sheet }) {
  const { columns } = sheet;
  const players = Math.min(MOST_PLAYERS, Math.floor(MOST_CELLS / columns.length));
  const row = (kind: string, head: ComponentChildren, cells: ComponentChildren[]) => (
    <div class={`blank-line ${kind}`}>
      <div class="head">{head}</div>
      {Array.from({ length: players }, (_, player) => (
        <div key={player} class="player">
          {cells.map((cell, index) => (
            <div key={index}>{cell}</div>
          ))}
        </div>
      ))}
    </div>
  );
  const wraps = (needs: string) =>
    sheet.rules.boxes.length <= ROOMY.boxes && needs.length <= ROOMY.characters;
  const head = (label: string, pays?: string, needs?: string) => (
    <>
      <p>
        <b>
          <bdi>{label}</bdi>
        </b>
        <i>{pays}</i>
      </p>
      {needs && <small class={wraps(needs) ? "wraps" : undefined}>{needs}</small>}
    </>
  );
  const blanks = columns.map(() => null);
  const hasHeadings = columns.some(
    ({ kind, times }, index) => index || times > 1 || kind !== "free",
  );
  const isMultiplied = columns.some(({ times }) => times > 1);
  const headings = columns.map(({ label }) => <span key={label}>{label}</span>);
  const factors = columns.map(({ times }) => <sup key={times}>×{times}</sup>);
  return (
    <div class="blank-sheet" data-testid="blank-sheet">
      <h1>{sheet.label}</h1>
      <div class="blank-lines">
        {row("players", head(text().players), [null])}
        {hasHeadings && row(columns.length > 1 ? "headings upright" : "headings", null, headings)}
        {linesOf(sheet).map((line) =>
          "id" in line
            ? row("", head(line.label, line.paysShort, line.upper ? "" : line.needs), blanks)
            : row(line.kind, head(line.label, line.rule), blanks),
        )}
        {isMultiplied && row("sum", head(text().multiplied), factors)}
        {columns.length > 1 && row("total", head(text().grandTotal), [null])}
      </div>
      <Notes sheet={sheet} />
    </div>
  );
}
