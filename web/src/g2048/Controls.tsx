// A button that cannot act is marked, not disabled, so that it keeps the keyboard's focus.
import type { Direction, Session } from "@wasm/g2048";
import { Icon, type IconName } from "../ui/Icon";
import { IconButton } from "../ui/IconButton";
import * as actions from "./actions";
import { text } from "./messages";

interface Props {
  session: Session;
  hint?: Direction;
  autoplaying: boolean;
}

export function Controls({ session, hint, autoplaying }: Props) {
  return (
    <div class="controls">
      <Arrows hint={hint} over={session.over} />
      <div class="helpers">
        <Action
          id="undo"
          icon="undo"
          label={text().undo}
          off={session.moves === 0}
          quickTaps
          on={actions.undo}
        />
        <Action id="hint" icon="bulb" label={text().hint} off={session.over} on={actions.hint} />
        <Action
          id="autoplay"
          icon={autoplaying ? "pause" : "play"}
          label={autoplaying ? text().stop : text().autoplay}
          off={session.over}
          primary={autoplaying}
          on={actions.toggleAutoplay}
        />
      </div>
      <div class="games">
        <Action id="new-game" label={text().newGame} primary={session.over} on={actions.startNew} />
        <SizeStepper session={session} />
      </div>
      {session.hasPrevious && (
        <button
          type="button"
          class="button quiet"
          data-testid="previous"
          onClick={actions.resumePrevious}
        >
          {text().previous}
        </button>
      )}
    </div>
  );
}

const DIRECTIONS: Direction[] = ["left", "up", "down", "right"];

function Arrows({ hint, over }: { hint?: Direction; over: boolean }) {
  return (
    <div class="arrows" role="group" aria-label={text().slide} data-quick-taps>
      {DIRECTIONS.map((direction) => (
        <button
          key={direction}
          type="button"
          class={`button ${direction} ${direction === hint ? "primary" : ""}`}
          aria-disabled={over}
          data-testid={direction}
          onClick={() => actions.move(direction)}
        >
          <Icon name="arrow" />
          <span class="visually-hidden">{text().directions[direction]}</span>
        </button>
      ))}
    </div>
  );
}

interface ActionProps {
  id: string;
  label: string;
  icon?: IconName;
  off?: boolean;
  primary?: boolean;
  quickTaps?: boolean;
  on: () => void;
}

const Action = ({ id, label, icon, off, primary, quickTaps, on }: ActionProps) => (
  <button
    type="button"
    class={`button ${id} ${primary ? "primary" : ""}`}
    aria-disabled={off}
    data-quick-taps={quickTaps}
    data-testid={id}
    onClick={on}
  >
    {icon && <Icon name={icon} />}
    {label}
  </button>
);

function SizeStepper({ session }: { session: Session }) {
  const size = session.board.length;
  const step = (way: "smaller" | "larger", icon: IconName) => (
    <IconButton
      icon={icon}
      label={text()[way]}
      testId={way}
      disabled={session[way] === null}
      onClick={() => actions.resize(way)}
    />
  );
  return (
    <div class="stepper" role="group" aria-label={text().size} data-quick-taps>
      {step("smaller", "minus")}
      <span data-testid="size">{`${size}×${size}`}</span>
      {step("larger", "plus")}
    </div>
  );
}
