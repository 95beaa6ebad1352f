import type { RulesFile } from "@wasm/rules";
import { useState } from "preact/hooks";
import { lazy } from "../ui/lazy";
import { text } from "./messages";

const Reference = lazy(async () => (await import("./editor/Reference")).Reference);

/** The rules of a game, a preset's id or a file, folded away until they are asked for. */
export function RulesReference({ rules }: { rules: string | RulesFile }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary data-testid="read-rules">{text().ofThisGame}</summary>
      {open && <Reference rules={rules} />}
    </details>
  );
}
