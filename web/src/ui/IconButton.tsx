import { Icon, type IconName } from "./Icon";

interface Props {
  icon: IconName;
  label: string;
  testId: string;
  /** It can still take the focus, so that a keyboard does not lose its place. */
  disabled?: boolean;
  framed?: boolean;
  /** Each of several quick taps counts. */
  quickTaps?: boolean;
  onClick(): void;
}

export const IconButton = ({
  icon,
  label,
  testId,
  disabled,
  framed,
  quickTaps,
  onClick,
}: Props) => (
  <button
    type="button"
    class={framed ? "button icon-only" : "button icon-only quiet"}
    title={label}
    aria-label={label}
    aria-disabled={disabled}
    data-quick-taps={quickTaps}
    data-testid={testId}
    onClick={() => disabled || onClick()}
  >
    <Icon name={icon} />
  </button>
);
