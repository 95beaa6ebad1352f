import { learning } from "../core/learning";
import { useStore } from "../shell/store";
import { text } from "./messages";

export const ProgressBar = ({ label, value }: { label: string; value: number }) => (
  <label class="learning" data-testid="learning">
    <small>{label}</small>
    <progress value={value} />
  </label>
);

/** How far the worker is in learning a rule set, while it does. */
export function LearningBar() {
  const progress = useStore(learning);
  return progress === null ? null : <ProgressBar label={text().learning} value={progress} />;
}
