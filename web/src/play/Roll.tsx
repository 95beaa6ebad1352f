// Which screen dice are kept, and the button under them.
import type { PlayedMove } from "@wasm/bot";
import type { TurnUnderWay } from "@wasm/play";
import { useMemo } from "preact/hooks";
import { announce } from "../shell/announce";
import { useStateFor } from "../shell/hooks";
import { text } from "./messages";
import { useShortcuts } from "./play-area";

const keptFaces = ({ dice }: TurnUnderWay, kept: boolean[]) =>
  dice.filter((_, place) => kept[place]);

/** A hint or a bot's move picks the dice to keep. With no roll left, there is no `toggle`. */
export function useKept(record: string, turn: TurnUnderWay, suggested?: PlayedMove) {
  const picked = suggested && "keep" in suggested ? suggested.kept : undefined;
  const moment = useMemo(() => ({}), [record, picked]);
  const [kept, setKept] = useStateFor(moment, picked ?? turn.kept);
  if (turn.rerolls === 0) return { kept: kept.map(() => false) };
  const toggle = (place: number) => {
    const next = kept.with(place, !kept[place]);
    setKept(next);
    announce(text().keeping(keptFaces(turn, next).join(" ")));
  };
  return { kept, toggle };
}

interface Props {
  turn: TurnUnderWay;
  kept: boolean[];
  roll(keep: number[]): void;
}

/** When it looks disabled it still asks the core, which says why there is no roll. */
export function RollButton({ turn, kept, roll }: Props) {
  const keep = keptFaces(turn, kept);
  const count = turn.rerolls > 0 ? turn.dice.length - keep.length : 0;
  useShortcuts({ r: () => roll(keep) });
  return (
    <button
      type="button"
      class={`button roll-button ${count > 0 ? "primary" : "idle"}`}
      aria-disabled={count === 0}
      data-testid="roll"
      onClick={() => roll(keep)}
    >
      {count > 0 ? text().roll(count) : text().chooseBoxNow} <small>{turn.rerollsLabel}</small>
    </button>
  );
}

/** Where the button is on one's own turn, so that nothing moves. */
export const OthersTurn = ({ turn, label }: { turn: TurnUnderWay; label: string }) => (
  <p class="button roll-button idle" data-testid="others-turn">
    <bdi>{label}</bdi> <small>{turn.rerollsLabel}</small>
  </p>
);
