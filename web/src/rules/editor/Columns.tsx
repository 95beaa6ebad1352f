import type { ColumnInWords } from "@wasm/rules";
import { announce } from "../../shell/announce";
import { Icon } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import { parts } from "./core";
import { type Draft, type Removal, useChanges } from "./draft";
import { moved } from "./edits";
import { Section, Select } from "./fields";
import { MoveButtons, withRemoval } from "./ListParts";
import { text } from "./messages";

type SetColumns = (to: ColumnInWords[], removal?: Removal) => void;

export function Columns({ draft }: { draft: Draft }) {
  const { columns, rounds } = draft.sheet;
  const { change, note, removal } = useChanges(draft);
  const { limits, columns: kinds } = parts();
  const set: SetColumns = (to, removed) =>
    change({ columns: to.map(({ kind, times }) => ({ kind, times })) }, removed);
  const rows = columns.map((column, index) => (
    <Column key={index} {...{ columns, column, index, set }} />
  ));
  const isFull = columns.length >= limits.columns;
  return (
    <Section title={text().columns} note={note}>
      <small>{text().columnsHelp(rounds)}</small>
      <ol class="parts">{withRemoval(rows, draft, removal)}</ol>
      <div class="row wide-buttons" role="group" aria-label={text().addColumn}>
        <span class="eyebrow">
          {isFull ? text().mostColumns(limits.columns) : text().addColumn}
        </span>
        {kinds.map((kind) => (
          <button
            key={kind.kind}
            type="button"
            class="button"
            title={kind.takes}
            disabled={isFull}
            data-testid={`add-${kind.kind}`}
            onClick={() => {
              set([...columns, kind]);
              announce(`${text().column(columns.length + 1)}. ${kind.takes}`);
            }}
          >
            <Icon name="plus" />
            {kind.label}
          </button>
        ))}
      </div>
    </Section>
  );
}

interface ColumnProps {
  columns: ColumnInWords[];
  column: ColumnInWords;
  index: number;
  set: SetColumns;
}

function Column({ columns, column, index, set }: ColumnProps) {
  const { limits, columns: kinds } = parts();
  const name = text().column(index + 1);
  const testId = `column-${index + 1}`;
  const update = (part: Partial<ColumnInWords>) => set(columns.with(index, { ...column, ...part }));
  const factors = Array.from({ length: limits.times }, (_, less) => less + 1);
  return (
    <li class="column-form" data-testid="rules-column">
      <div class="line-of-controls">
        <Select
          label={name}
          testId={testId}
          options={kinds.map(({ kind, label }) => ({ id: kind, label }))}
          value={column.kind}
          change={(kind) => update({ kind })}
        />
        <Select
          label={text().timesOf(index + 1)}
          testId={`times-${index + 1}`}
          options={factors.map((id) => ({ id, label: `×${id}` }))}
          value={column.times}
          change={(times) => update({ times })}
        />
        <IconButton
          icon="cross"
          label={text().remove(name)}
          testId={`remove-${testId}`}
          disabled={columns.length === 1}
          onClick={() => set(columns.toSpliced(index, 1), { index, label: column.label })}
        />
      </div>
      <div class="line-of-controls">
        <small>{column.takes}</small>
        {columns.length > 1 && (
          <MoveButtons
            label={column.label}
            testId={testId}
            index={index}
            count={columns.length}
            move={(to) => set(moved(columns, index, to))}
          />
        )}
      </div>
    </li>
  );
}
