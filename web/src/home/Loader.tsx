// Every way to open a record: picker, drop, paste, the example and a game id.
import example from "generated:example";
import { useState } from "preact/hooks";
import { FileNotices } from "../record/FileNotices";
import type { Unread } from "../record/read-files";
import { IdForm } from "../server/IdForm";
import { FilePicker } from "../ui/FilePicker";
import { NewGameLink } from "../ui/NewGameLink";
import { text } from "./messages";
import { openFiles, openText, useHandedOver } from "./receive";

interface Props {
  title: string;
  /** Ignores stray words that are pasted, which must not replace what is on show. */
  wary?: boolean;
}

export function Loader({ title, wary = false }: Props) {
  const [unread, setUnread] = useState<Partial<Unread>>({});
  const take = (files: File[]) => openFiles(files).then(setUnread);
  const hovering = useHandedOver(take, wary);
  return (
    <section class="panel loader">
      <h2>{title}</h2>
      <div class="columns">
        <div class={hovering ? "drop-zone hovering" : "drop-zone"}>
          <div class="row">
            <FilePicker label={text().choose} testId="file-input" primary multiple take={take} />
            <button
              type="button"
              class="button"
              data-testid="example"
              onClick={() => openText(example, take)}
            >
              {text().example}
            </button>
          </div>
          <p>{text().drop}</p>
          <small>{text().stays}</small>
          <FileNotices {...unread} />
        </div>
        <div>
          <IdForm />
          <PasteForm open={(text) => openText(text, take)} />
        </div>
      </div>
    </section>
  );
}

/** The ways on, at the foot of a screen that shows something already. */
export const OpenAnother = () => (
  <div class="page open-another">
    <div class="row">
      <NewGameLink plain />
    </div>
    <Loader title={text().openAnother} wary />
  </div>
);

/** For a file that opens there. */
export const LinkTo2048 = () => (
  <div class="row">
    <a class="button primary" href="2048.html" data-testid="to-2048">
      {text().to2048}
    </a>
  </div>
);

/** For a phone, which pastes only into a field. */
function PasteForm({ open }: { open(text: string): void }) {
  const [record, setRecord] = useState("");
  return (
    <details>
      <summary>{text().paste}</summary>
      <div class="field-and-button">
        <textarea
          class="input field"
          rows={3}
          spellcheck={false}
          aria-label={text().pasteLabel}
          value={record}
          onInput={(event) => setRecord(event.currentTarget.value)}
        />
        <button type="button" class="button" data-testid="open-pasted" onClick={() => open(record)}>
          {text().openPasted}
        </button>
      </div>
    </details>
  );
}
