import { Icon, type IconName } from "./Icon";

interface Props {
  icon: IconName;
  label: string;
  testId: string;
  /** It can still take the focus, so that a keyboard does not lose its place. */
  disabled?: boolean;
  framed?: boolean;
  onClick(): void;
}

export const IconButton = ({ icon, label, testId, disabled, framed, onClick }: Props) => (
  <button
    type="button"
    class={framed ? "button" : "button quiet"}
    title={label}
    aria-label={label}
    aria-disabled={disabled}
    data-testid={testId}
    onClick={() => disabled || onClick()}
  >
    <Icon name={icon} />
  </button>
);
