// Many records at a glance. A row opens its record, and Back comes back to that row.
import "style:verdicts";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useWorkerCall } from "../core/use-worker-call";
import type { RecordFile } from "../record/file";
import { openRecord } from "../record/opened";
import { download } from "../shell/download";
import { Icon } from "../ui/Icon";
import { WorkerStatus } from "../ui/WorkerStatus";
import { text } from "./messages";
import { sourcesOf } from "./Statistics";

/** The row that was opened last, and how far down the window it stood. */
let opened: { index: number; name: string; top: number } | undefined;

export function Verdicts({ files }: { files: RecordFile[] }) {
  const request = useMemo(() => ({ records: sourcesOf(files) }), [files]);
  const outcome = useWorkerCall("verdicts", request);
  const table = useRef<HTMLDivElement>(null);
  const { reply } = outcome;
  useLayoutEffect(() => {
    if (!reply) return;
    const button = opened && table.current?.querySelectorAll("button")[opened.index];
    if (opened && button && files[opened.index]?.name === opened.name) {
      button.focus({ preventScroll: true });
      scrollBy(0, button.getBoundingClientRect().top - opened.top);
    }
    opened = undefined;
  }, [reply]);
  if (!reply) return <WorkerStatus outcome={outcome} />;

  const open = (index: number, row: HTMLElement) => {
    const [file, button] = [files[index], row.querySelector("button")];
    if (!file || !button) return;
    opened = { index, name: file.name, top: button.getBoundingClientRect().top };
    openRecord(file);
  };
  return (
    <section class="stack">
      <div class="verdicts" role="table" aria-label={text().verdicts} ref={table}>
        <div role="row" class="eyebrow">
          {text().verdictHeadings.map((heading) => (
            <div key={heading} role="columnheader">
              {heading}
            </div>
          ))}
        </div>
        {reply.rows.map(({ file, verdict, label, totals, reasons }, index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the button inside does the same by keyboard
          <div
            key={index}
            role="row"
            data-testid="verdict-row"
            onClick={(event) => open(index, event.currentTarget)}
          >
            <div role="rowheader">
              <button type="button">
                <bdi>{file || text().pasted}</bdi>
              </button>
            </div>
            <div role="cell">
              <b class={verdict === "valid" ? "good" : "bad"}>{label}</b>
            </div>
            <div role="cell">{totals}</div>
            <div role="cell">
              {reasons.map((reason) => (
                <p key={reason}>{reason}</p>
              ))}
            </div>
          </div>
        ))}
      </div>
      <div class="row">
        <button
          type="button"
          class="button"
          data-testid="verdicts-csv"
          onClick={() => download(`yams ${text().verdicts.toLowerCase()}`, "csv", reply.csv)}
        >
          <Icon name="download" />
          {text().downloadTable}
        </button>
      </div>
    </section>
  );
}
