// Real dice: the five that are being entered, and the six faces to enter them with.
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { call } from "../../core/client";
import { announce } from "../../shell/announce";
import { useStateFor } from "../../shell/hooks";
import { Die, FACES } from "../../ui/Die";
import { IconButton } from "../../ui/IconButton";
import { text as playText } from "../messages";
import { useShortcuts } from "../play-area";
import { text } from "./messages";

export interface Entry {
  /** One for each die: its face, or 0 while it is to come. */
  faces: number[];
  begun: boolean;
  whole: boolean;
  add(face: number): void;
  erase(place?: number): void;
  clear(): void;
}

/** Starts again from `given` when `moment` changes. A face after the last one begins a new roll. */
export function useEntry(moment: unknown, given: number[], done?: (dice: number[]) => void): Entry {
  const { diceCount } = useMemo(() => call("choices", {}), []);
  const [dice, setDice] = useStateFor(moment, given);
  const whole = dice.length === diceCount;
  const change = (next: number[]) => {
    setDice(next);
    announce(text().entered(next.join(" ")));
    if (next.length === diceCount) done?.(next);
  };
  return {
    faces: Array.from({ length: diceCount }, (_, place) => dice[place] ?? 0),
    begun: dice.length > 0,
    whole,
    add: (face) => change(whole ? [face] : [...dice, face]),
    erase: (place = dice.length - 1) => change(dice.filter((_, other) => other !== place)),
    clear: () => change([]),
  };
}

/** Once they are all there, they take the focus from the faces, where Enter would replace them. */
export function EnteredDice({ faces, begun, whole, erase, clear }: Entry) {
  const group = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (whole && document.activeElement?.closest(".face-keys"))
      group.current?.focus({ preventScroll: true });
  }, [whole]);
  // With the last die gone they are no longer shown, and the keys need the focus in the play area.
  useLayoutEffect(() => {
    const area = group.current?.closest(".play-area");
    return () =>
      queueMicrotask(() => {
        if (document.activeElement === document.body)
          area?.querySelector<HTMLElement>("[data-start]")?.focus({ preventScroll: true });
      });
  }, []);
  return (
    <div
      class="entered"
      role="group"
      aria-label={playText().dice}
      ref={group}
      tabIndex={-1}
      data-start={whole || undefined}
      data-dense
    >
      {faces.map((face, place) => (
        <button
          key={place}
          type="button"
          aria-label={face ? text().eraseDie(face) : text().dieToCome}
          aria-disabled={!face}
          data-face={face}
          data-testid={`die-${place}`}
          onClick={() => face && erase(place)}
        >
          {face > 0 && <Die face={face} decorative />}
        </button>
      ))}
      <IconButton
        icon="cross"
        label={text().eraseDice}
        testId="erase-dice"
        disabled={!begun}
        onClick={clear}
      />
    </div>
  );
}

/** A double tap on the last face does not go on to begin a new roll. */
export function FaceKeys({ whole, add, erase }: Entry) {
  useShortcuts({
    ...Object.fromEntries(FACES.map((face) => [face, () => add(face)])),
    backspace: erase,
  });
  return (
    <div
      class="face-keys"
      role="group"
      aria-label={text().faces}
      data-quick-taps={!whole || undefined}
    >
      {FACES.map((face) => (
        <button
          key={face}
          type="button"
          aria-label={text().addDie(face)}
          data-start={face === 1 || undefined}
          data-testid={`face-${face}`}
          onClick={() => add(face)}
        >
          <Die face={face} decorative />
        </button>
      ))}
    </div>
  );
}
