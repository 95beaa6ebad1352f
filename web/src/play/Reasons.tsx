// Under the boxes: why some of them may not be taken.
import type { Line } from "@wasm/game";
import type { BoxChoices } from "@wasm/play";
import { useLayoutEffect, useRef } from "preact/hooks";
import { list } from "../shell/format";

/** A reason that holds for more boxes than this does not name them. */
const MOST_NAMED = 3;

interface Props {
  /** The boxes to speak of. */
  lines: Line[];
  refusals: BoxChoices["refusals"];
  /** The last tap on a refused box, which brings its reason into sight. */
  tapped: { box: string } | null;
}

export function Reasons({ lines, refusals, tapped }: Props) {
  const wanted = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    wanted.current?.scrollIntoView({ block: "nearest" });
  }, [tapped]);
  const reasons = [...new Set(lines.flatMap(({ id }) => refusals[id] ?? []))];
  if (reasons.length === 0) return null;
  return (
    <div class="reasons" data-testid="reasons">
      {reasons.map((reason) => {
        const labels = lines.flatMap(({ id, label }) => (refusals[id] === reason ? label : []));
        const isWanted = tapped && refusals[tapped.box] === reason;
        return (
          <p
            key={reason}
            ref={isWanted ? wanted : null}
            class={isWanted ? "notice warn" : "notice"}
          >
            {labels.length <= MOST_NAMED && <b>{list(labels)}</b>}
            {reason}
          </p>
        );
      })}
    </div>
  );
}
