// The sheet as it will be, with what each box needs and pays, and an example.
import "style:editor/sheet";
import type { BoxInWords, Sheet } from "@wasm/rules";
import type { ComponentChildren } from "preact";
import { SmallDice } from "../../ui/Die";
import { text } from "./messages";

/** A line of the sheet that is no box. */
export interface SumLine {
  kind: "sum" | "sum bonus" | "total";
  label: string;
  rule?: string;
}

/** From the top. The spread comes under the second of its boxes. */
export function linesOf({ boxes, labels, rules }: Sheet): (BoxInWords | SumLine)[] {
  const { bonus, joker } = rules;
  const lower: (BoxInWords | SumLine)[] = boxes.filter(({ upper }) => !upper);
  if (labels.spread) {
    const last = rules.boxes.findLastIndex(({ id }) => id === "plus" || id === "moins");
    lower.splice(last + 1, 0, { kind: "sum", label: labels.spread });
  }
  const rule = bonus && text().bonusRule(bonus.points, bonus.at);
  const lines = [
    ...boxes.filter(({ upper }) => upper),
    { kind: "sum", label: labels.subtotal } as const,
    bonus && ({ kind: "sum bonus", label: labels.bonus, rule } as const),
    ...lower,
    joker && ({ kind: "sum", label: labels.extra } as const),
    { kind: "total", label: labels.total } as const,
  ];
  return lines.filter((line) => line !== undefined);
}

export const Example = ({ dice, score }: BoxInWords["example"]) => (
  <p class="example" data-testid="box-example">
    <span class="eyebrow">{text().example}</span>
    <SmallDice faces={dice} />
    <span class="score">{text().scores(score)}</span>
  </p>
);

export function RulesSheet({ sheet }: { sheet: Sheet }) {
  const { columns } = sheet;
  const row = (kind: string, head: ComponentChildren, example?: number) => (
    <div class={`line ${kind}`} role="row">
      <div role="rowheader">{head}</div>
      {columns.map((_, index) => (
        <div key={index} class="cell" role="cell">
          {index === 0 && <span class="score">{example}</span>}
        </div>
      ))}
    </div>
  );
  const boxHead = ({ label, upper, needs, pays, example }: BoxInWords) => (
    <>
      <b>
        <bdi>{label}</bdi>
      </b>
      <SmallDice faces={example.dice} />
      {!upper && <small>{needs}</small>}
      <small class="pays">{pays}</small>
    </>
  );
  return (
    <>
      <div
        class={columns.length > 1 ? "sheet rules-sheet several" : "sheet rules-sheet"}
        role="table"
        aria-label={text().theSheet}
        data-testid="rules-sheet"
      >
        <div class="line names" role="row">
          <div role="columnheader">{text().boxAndExample}</div>
          {columns.map(({ label }, index) => (
            <div key={index} class="cell" role="columnheader">
              <span>{label}</span>
            </div>
          ))}
        </div>
        {linesOf(sheet).map((line) =>
          "id" in line
            ? row("box", boxHead(line), line.example.score)
            : row(line.kind, [line.label, line.rule && <small>{line.rule}</small>]),
        )}
      </div>
      <Notes sheet={sheet} />
    </>
  );
}

/** All that the lines of the sheet do not say. */
export function Notes({ sheet }: { sheet: Sheet }) {
  const { columns, labels, bonus, spread, joker, striking } = sheet;
  const kinds = new Map(columns.map(({ label, takes }) => [label, takes]));
  const isPlain = columns.length === 1 && columns[0]?.kind === "free" && columns[0].times === 1;
  const notes = [
    [labels.bonus, bonus],
    [text().spread, spread],
    [text().joker, joker],
    ...(isPlain ? [] : kinds),
    [text().striking, striking],
  ].filter(([, sentence]) => sentence);
  return (
    <dl class="rules-notes" data-testid="rules-notes">
      {notes.map(([term, sentence]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{sentence}</dd>
        </div>
      ))}
    </dl>
  );
}
