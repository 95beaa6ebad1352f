import type { Square } from "./squares";

interface Props extends Square {
  marked: boolean;
  latest: boolean;
}

/** One that is refused still hears a tap or Enter, and says why. Only the arrows lead to it. */
export function SquareButton(props: Props) {
  const { state, points, extra = 0, label, testId, refused, marked, latest, tap } = props;
  const classes = ["square", state, points === 0 && "nil", marked && "marked", latest && "latest"];
  return (
    <button
      type="button"
      class={classes.filter(Boolean).join(" ")}
      tabIndex={refused ? -1 : 0}
      aria-label={extra > 0 ? `${label} +${extra}` : label}
      aria-disabled={Boolean(refused)}
      data-state={state}
      data-testid={testId}
      onClick={tap}
    >
      <b class={`${points ?? ""}`.length > 3 ? "long" : undefined}>
        {points}
        {extra > 0 && <small>+{extra}</small>}
      </b>
    </button>
  );
}
