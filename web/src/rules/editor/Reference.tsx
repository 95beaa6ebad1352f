import type { RulesFile } from "@wasm/rules";
import { Icon } from "../../ui/Icon";
import { openRules } from "../open";
import { useReading } from "./core";
import { text } from "./messages";
import { RulesSheet } from "./RulesSheet";

/** The rules of a game, to read while it is played. */
export function Reference({ rules }: { rules: string | RulesFile }) {
  const { sheet } = useReading({ rules });
  if (!sheet) return null;
  return (
    <div class="stack">
      <h2>{sheet.label}</h2>
      <RulesSheet sheet={sheet} />
      <button
        type="button"
        class="button"
        data-testid="open-rules"
        onClick={() => openRules([{ name: "", text: sheet.text }])}
      >
        <Icon name="print" />
        {text().printOrKeep}
      </button>
    </div>
  );
}
