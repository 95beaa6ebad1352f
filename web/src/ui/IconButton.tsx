import { Icon, type IconName } from "./Icon";

interface Props {
  icon: IconName;
  label: string;
  testId: string;
  /** It can still take the focus, so that a keyboard does not lose its place. */
  disabled?: boolean;
  onClick(): void;
}

export const IconButton = ({ icon, label, testId, disabled, onClick }: Props) => (
  <button
    type="button"
    class="button quiet"
    title={label}
    aria-label={label}
    aria-disabled={disabled}
    data-testid={testId}
    onClick={() => disabled || onClick()}
  >
    <Icon name={icon} />
  </button>
);
