// Under the turn, once a hint has come.
import type { Advice } from "@wasm/solver";
import { useStateFor } from "../shell/hooks";
import { lazy } from "../ui/lazy";
import { text } from "./messages";

const Ranked = lazy(async () => (await import("../review/Ranked")).Ranked);

export function HintList({ advice }: { advice?: Advice }) {
  const [isOpen, setOpen] = useStateFor(advice, false);
  if (!advice) return null;
  return (
    <details class="hint-list" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary data-testid="hint-list">{text().everyMove}</summary>
      {isOpen && <Ranked advice={advice} />}
    </details>
  );
}
