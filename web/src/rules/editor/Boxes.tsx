// The boxes below the six upper ones. One at a time is open.
import type { BoxFile, BoxInWords, UsualBox } from "@wasm/rules";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { list } from "../../shell/format";
import { Icon } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import { BoxForm } from "./BoxForm";
import { parts } from "./core";
import { type Change, type Draft, useChanges } from "./draft";
import { idFor, missingOf, moved, without, withUsual } from "./edits";
import { Section } from "./fields";
import { MoveButtons, withRemoval } from "./ListParts";
import { text } from "./messages";

/** A key for each box's row, which outlives a change of its id. */
function useRowKeys() {
  const keys = useRef(new Map<string, symbol>()).current;
  const keyOf = (id: string) => keys.get(id) ?? keys.set(id, Symbol()).get(id);
  const rename = (from: string, to: string) => {
    const key = keyOf(from);
    keys.delete(from);
    if (key) keys.set(to, key);
  };
  return { keyOf, rename };
}

export function Boxes({ draft }: { draft: Draft }) {
  const { rules, sheet } = draft;
  const { change, note, removal } = useChanges(draft);
  const { keyOf, rename } = useRowKeys();
  const [opened, open] = useState<{ key?: symbol; isNew?: boolean }>({});
  const lower = sheet.boxes.filter(({ upper }) => !upper);
  const remove = (box: BoxFile, index: number) => {
    const rest = without(rules, [box]);
    const gone = lower.filter(({ id }) => !rest.boxes?.some((kept) => kept.id === id));
    change(rest, { index, label: list(gone.map(({ label }) => label)) });
  };
  const rows = rules.boxes.map((box, index) => {
    const key = keyOf(box.id);
    const words = lower[index] as BoxInWords;
    const isOpen = key === opened.key;
    return (
      <BoxRow
        key={key}
        words={words}
        state={isOpen ? (opened.isNew ? "new" : "open") : "closed"}
        toggle={() => open(isOpen ? {} : { key })}
        remove={() => remove(box, index)}
        moves={
          <MoveButtons
            label={words.label}
            testId={box.id}
            index={index}
            count={lower.length}
            move={(to) => change({ boxes: moved(rules.boxes, index, to) })}
          />
        }
      >
        <BoxForm {...{ rules, index, box, words, change }} renamed={(id) => rename(box.id, id)} />
      </BoxRow>
    );
  });
  return (
    <Section title={text().boxes} note={note}>
      <small>{text().boxesHelp}</small>
      <ol class="parts">{withRemoval(rows, draft, removal)}</ol>
      <Additions
        draft={draft}
        change={change}
        made={(id) => open({ key: keyOf(id), isNew: true })}
      />
    </Section>
  );
}

interface RowProps {
  words: BoxInWords;
  state: "closed" | "open" | "new";
  toggle(): void;
  remove(): void;
  moves: ComponentChildren;
  /** The form. */
  children: ComponentChildren;
}

function BoxRow({ words, state, toggle, remove, moves, children }: RowProps) {
  const row = useRef<HTMLLIElement>(null);
  const isOpen = state !== "closed";
  useLayoutEffect(() => {
    if (isOpen) row.current?.scrollIntoView({ block: "nearest" });
    const name = state === "new" ? row.current?.querySelector("input") : null;
    name?.focus();
    name?.select();
  }, [state]);
  return (
    <li ref={row} class={isOpen ? "open" : undefined} data-testid="rules-box">
      <div class="line-of-controls">
        <button
          type="button"
          class="unfold"
          aria-expanded={isOpen}
          data-testid={`edit-${words.id}`}
          onClick={toggle}
        >
          <Icon name="next" />
          <span class="words">
            <b>
              <bdi>{words.label}</bdi>
            </b>
            <small>{words.paysShort}</small>
          </span>
        </button>
        {isOpen && moves}
        <IconButton
          icon="cross"
          label={text().remove(words.label)}
          testId={`remove-${words.id}`}
          onClick={remove}
        />
      </div>
      {isOpen && <div class="stack box-form">{children}</div>}
    </li>
  );
}

/** The list keeps the boxes that were missing when it opened, so that a second tap takes one off. */
function Additions(props: { draft: Draft; change: Change; made(id: string): void }) {
  const { draft, change, made } = props;
  const { rules } = draft;
  const { usualBoxes, limits } = parts();
  const [offered, offer] = useState<boolean[] | null>(null);
  const room = limits.boxes - rules.boxes.length;
  const lacks = (usual: UsualBox) => missingOf(rules, usual).length;
  const make = () => {
    const label = text().newBox;
    const id = idFor(label, rules.boxes);
    if (change({ boxes: [...rules.boxes, { id, label, dice: "all" }] })) made(id);
    offer(null);
  };
  return (
    <>
      <div class="row wide-buttons">
        <button
          type="button"
          class="button"
          aria-expanded={offered !== null}
          data-testid="add-box"
          onClick={() => offer(offered ? null : usualBoxes.map((usual) => lacks(usual) > 0))}
        >
          <Icon name={offered ? "minus" : "plus"} />
          {text().addBox}
        </button>
        <button
          type="button"
          class="button"
          disabled={room < 1}
          data-testid="make-box"
          onClick={make}
        >
          {text().makeBox}
        </button>
      </div>
      {room < 2 && <small>{text().mostBoxes(limits.boxes)}</small>}
      {offered && (
        <ul class="parts usual-boxes" aria-label={text().usualBoxes}>
          {usualBoxes.map((usual, index) => {
            const toggle = () =>
              change(lacks(usual) ? withUsual(rules, usual) : without(rules, usual.boxes));
            const row = { usual, isOn: !lacks(usual), fits: lacks(usual) <= room, toggle };
            return (offered[index] || !row.isOn) && <UsualRow key={index} {...row} />;
          })}
        </ul>
      )}
    </>
  );
}

const UsualRow = (props: { usual: UsualBox; isOn: boolean; fits: boolean; toggle(): void }) => (
  <li>
    <button
      type="button"
      class="unfold"
      aria-pressed={props.isOn}
      disabled={!props.fits}
      data-testid={`usual-${props.usual.boxes[0]?.id}`}
      onClick={props.toggle}
    >
      <Icon name={props.isOn ? "check" : "plus"} />
      <span class="words">
        <b>{props.usual.label}</b>
        <small>{props.usual.needs}</small>
        <small>{props.usual.pays}</small>
      </span>
    </button>
  </li>
);
