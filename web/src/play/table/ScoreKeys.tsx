// The scores that one box can hold, as keys.
import type { BoxChoices } from "@wasm/play";
import { useRef } from "preact/hooks";
import { text as playText } from "../messages";
import { useShortcuts } from "../play-area";
import { text } from "./messages";

interface Props {
  /** The cell's key, and its label. */
  cell: string;
  label: string;
  choices: BoxChoices;
  /** What the box holds now. */
  current?: number;
  write(score: number): void;
  strike(): void;
}

/** Digits go to the key that they spell, where Enter writes it. */
function useTyping(scores: number[], strike?: () => void) {
  const group = useRef<HTMLDivElement>(null);
  const typed = useRef("");
  const type = (digit: string) => {
    const starting = (digits: string) => scores.find((score) => `${score}`.startsWith(digits));
    typed.current = starting(typed.current + digit) === undefined ? digit : typed.current + digit;
    const id = typed.current === "0" ? "strike" : starting(typed.current);
    group.current?.querySelector<HTMLElement>(`[data-testid="write-${id}"]`)?.focus();
  };
  useShortcuts({
    ...Object.fromEntries([..."0123456789"].map((digit) => [digit, () => type(digit)])),
    x: () => strike?.(),
  });
  return group;
}

export function ScoreKeys({ cell, label, choices, current, write, strike }: Props) {
  const struck = choices.strikes[cell]?.score;
  // Where a strike holds 0, one key stands for both.
  const scores = (choices.scores[cell] ?? []).filter((score) => score !== 0 || struck !== 0);
  const group = useTyping(scores, struck === undefined ? undefined : strike);
  return (
    <div
      class="score-keys"
      role="group"
      aria-label={text().scoresOf(label)}
      ref={group}
      tabIndex={-1}
      data-start
      data-testid="score-keys"
    >
      {scores.map((score) => (
        <button
          key={score}
          type="button"
          aria-current={score === current}
          data-testid={`write-${score}`}
          onClick={() => write(score)}
        >
          {score}
        </button>
      ))}
      {struck !== undefined && (
        <button type="button" class="strike-key" data-testid="write-strike" onClick={strike}>
          {struck === 0 ? playText().strike : text().strikeFor(struck)}
        </button>
      )}
    </div>
  );
}
