// Screen dice: tap to keep, then roll the others.
import type { TurnUnderWay } from "@wasm/play";
import { useMemo, useRef } from "preact/hooks";
import { Die } from "../ui/Die";
import { text } from "./messages";
import { useShortcuts } from "./play-area";

interface Props {
  /** Changes with each roll. */
  roll: string;
  turn: TurnUnderWay;
  kept: boolean[];
  /** Absent while no die may be kept or let go. */
  toggle?(place: number): void;
}

const placesOf = (flags: boolean[]) => flags.flatMap((flag, place) => (flag ? place : []));

/** Dice are shown sorted, so a roll may move a kept one. This gives how far each has come. */
function useShifts({ roll, turn, kept }: Props): number[] {
  const shown = useRef(kept);
  const shifts = useMemo(() => {
    const before = placesOf(shown.current);
    return turn.kept.map((stays, place) => (stays ? (before.shift() ?? place) - place : 0));
  }, [roll]);
  shown.current = kept;
  return shifts;
}

export function Tray(props: Props) {
  const { roll, turn, kept, toggle } = props;
  const shifts = useShifts(props);
  useShortcuts(Object.fromEntries(turn.dice.map((_, place) => [place + 1, () => toggle?.(place)])));
  return (
    <div class="tray" role="group" aria-label={text().dice} data-quick-taps>
      {turn.dice.map((face, place) => (
        <button
          key={place}
          type="button"
          aria-label={text().keepDie(face, place + 1)}
          aria-pressed={kept[place]}
          aria-disabled={!toggle}
          data-start={place === 0 || undefined}
          data-face={face}
          data-testid={`die-${place}`}
          onClick={() => toggle?.(place)}
        >
          <span
            key={roll}
            class={turn.kept[place] ? "slid" : "thrown"}
            style={{ "--place": place, "--shift": shifts[place] }}
          >
            <Die face={face} decorative />
          </span>
        </button>
      ))}
    </div>
  );
}
