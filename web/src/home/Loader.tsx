// Every way to open a record: picker, drop, paste, the example and a game id.
import example from "generated:example";
import { useState } from "preact/hooks";
import { IdForm } from "../server/IdForm";
import { FilePicker } from "../ui/FilePicker";
import { NewGameLink } from "../ui/NewGameLink";
import { text } from "./messages";
import { openFiles, openText, useDropAndPaste } from "./receive";

interface Props {
  title: string;
  /** Ignores stray words that are pasted, which must not replace what is on show. */
  wary?: boolean;
}

export function Loader({ title, wary = false }: Props) {
  const [unopened, setUnopened] = useState<string[]>([]);
  const take = (files: File[]) => openFiles(files).then(setUnopened);
  const hovering = useDropAndPaste(take, wary);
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
              onClick={() => openText(example)}
            >
              {text().example}
            </button>
          </div>
          <p>{text().drop}</p>
          <small>{text().stays}</small>
          <Unopened names={unopened} />
        </div>
        <div>
          <IdForm />
          <PasteForm />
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

export const Unopened = ({ names }: { names: string[] }) => (
  <>
    {names.map((name) => (
      <p key={name} class="notice bad" role="alert">
        {text().unopened(name)}
      </p>
    ))}
  </>
);

/** For a phone, which pastes only into a field. */
function PasteForm() {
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
        <button
          type="button"
          class="button"
          data-testid="open-pasted"
          onClick={() => openText(record)}
        >
          {text().openPasted}
        </button>
      </div>
    </details>
  );
}
