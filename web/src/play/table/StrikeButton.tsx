import type { Match } from "@wasm/play";
import { useStateFor } from "../../shell/hooks";
import { isPlain } from "../../ui/card-lines";
import { Icon } from "../../ui/Icon";
import { text } from "../messages";
import { useShortcuts } from "../play-area";

/** A box may take the entered dice or be struck, so a switch says which of the two a tap means. */
interface StrikeSwitch {
  isOn: boolean;
  toggle(): void;
}

/** It goes back to `initial` at each turn. A plain card has none: a strike gains nothing there. */
export function useStrikeSwitch(match: Match, initial = false): StrikeSwitch | undefined {
  const [isOn, set] = useStateFor([match.played.length, match.turn?.player].join(), initial);
  if (isPlain(match.rules) && !initial) return undefined;
  return { isOn, toggle: () => set(!isOn) };
}

export function StrikeButton({ isOn, toggle }: StrikeSwitch) {
  useShortcuts({ x: toggle });
  return (
    <button
      type="button"
      class="strike-switch"
      aria-pressed={isOn}
      data-testid="strike"
      onClick={toggle}
    >
      <span>
        <Icon name="struck" />
        {text().strike}
      </span>
    </button>
  );
}
