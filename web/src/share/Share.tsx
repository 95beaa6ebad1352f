import { useState } from "preact/hooks";
import type { RecordFile } from "../record/file";
import { text } from "../server/messages";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";

const SharePanel = lazy(async () => (await import("./SharePanel")).SharePanel);

/** A button for a wrapping row. What it opens takes a line of its own at that row's end. */
export function Share({ file }: { file: RecordFile }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="button"
        aria-expanded={isOpen}
        data-testid="share"
        onClick={() => setOpen(!isOpen)}
      >
        <Icon name="share" />
        {text().share}
      </button>
      {isOpen && (
        <section class="panel toolbar-panel" aria-label={text().share}>
          <SharePanel file={file} />
        </section>
      )}
    </>
  );
}
