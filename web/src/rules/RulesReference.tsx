import type { RulesFile } from "@wasm/rules";
import { useState } from "preact/hooks";
import { text } from "./messages";
import { WithEditor } from "./WithEditor";

/** The rules of a game, a preset's id or a file, folded away until they are asked for. */
export function RulesReference({ rules }: { rules: string | RulesFile }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary data-testid="read-rules">{text().ofThisGame}</summary>
      {open && <WithEditor draw={({ Reference }) => <Reference rules={rules} />} />}
    </details>
  );
}
