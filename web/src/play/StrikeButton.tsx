import { Icon } from "../ui/Icon";
import type { StrikeSwitch } from "./cells";
import { text } from "./messages";
import { useShortcuts } from "./play-area";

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
