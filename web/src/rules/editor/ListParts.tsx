// What the lists of boxes and of columns have in common.
import type { ComponentChild } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { announce } from "../../shell/announce";
import { Icon } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import type { Draft, Removal } from "./draft";
import { text } from "./messages";

function Removed({ draft, label }: { draft: Draft; label: string }) {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), [draft.sheet.text]);
  return (
    <li class="removed">
      <span id={id}>{text().removed(label)}</span>
      <button
        ref={button}
        type="button"
        class="button quiet"
        aria-describedby={id}
        data-testid="put-back"
        onClick={() => draft.go("undo")}
      >
        <Icon name="undo" />
        {text().putBack}
      </button>
    </li>
  );
}

/** The rows, with the way back where one was just removed. */
export const withRemoval = (rows: ComponentChild[], draft: Draft, removal?: Removal) =>
  removal
    ? rows.toSpliced(removal.index, 0, <Removed key="removed" draft={draft} {...removal} />)
    : rows;

interface MoveProps {
  /** Of the item that moves. */
  label: string;
  testId: string;
  index: number;
  count: number;
  move(to: number): void;
}

export function MoveButtons({ label, testId, index, count, move }: MoveProps) {
  const button = (way: "up" | "down", to: number) => (
    <span class={`move-${way}`}>
      <IconButton
        icon="arrow"
        label={text()[way === "up" ? "moveUp" : "moveDown"](label)}
        testId={`${way}-${testId}`}
        disabled={to < 0 || to >= count}
        onClick={() => {
          move(to);
          announce(text().placed(label, to + 1, count));
        }}
      />
    </span>
  );
  return (
    <>
      {button("up", index - 1)}
      {button("down", index + 1)}
    </>
  );
}
