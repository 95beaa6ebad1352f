import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RecordFile } from "../record/file";
import { Icon } from "../ui/Icon";
import { shareGame } from "./api";
import { FailureNotice } from "./FailureNotice";
import { asFailure, type ServerFailure } from "./failure";
import { text } from "./messages";
import { ServerField } from "./ServerField";

type Upload = Awaited<ReturnType<typeof shareGame>>;

/** A button for a wrapping row. What comes of it takes a line of its own at that row's end. */
export function Share({ file }: { file: RecordFile }) {
  const [state, setState] = useState<"sending" | Upload | ServerFailure>();
  const send = async (event: Event) => {
    event.preventDefault();
    // Once is enough: a second press would store the game a second time.
    if (state && !(state instanceof Error)) return;
    setState("sending");
    setState(await shareGame(file).catch(asFailure));
  };
  return (
    <>
      <button type="button" class="button" data-testid="share" onClick={send}>
        <Icon name="share" />
        {text().share}
      </button>
      {state && (
        <form class="panel toolbar-panel" onSubmit={send}>
          {state === "sending" ? (
            <p role="status">{text().sharing}</p>
          ) : state instanceof Error ? (
            <Retry failure={state} />
          ) : (
            <Link {...state} />
          )}
        </form>
      )}
    </>
  );
}

const Retry = ({ failure }: { failure: ServerFailure }) => (
  <>
    <FailureNotice failure={failure} />
    {failure.cause && <ServerField />}
    <div class="row">
      <button type="submit" class="button primary" data-testid="share-again">
        {text().retry}
      </button>
    </div>
  </>
);

function Link({ id, link }: Upload) {
  const field = useRef<HTMLInputElement>(null);
  const fieldId = useId();
  const [copy, setCopy] = useState<"copied" | "copyByHand">();
  const select = () => {
    field.current?.focus();
    field.current?.select();
  };
  useLayoutEffect(select, []);
  const copyLink = async () => {
    // There is no clipboard over plain HTTP, and the user may deny it.
    try {
      await navigator.clipboard.writeText(link);
      setCopy("copied");
    } catch {
      select();
      setCopy("copyByHand");
    }
  };
  return (
    <>
      <label for={fieldId}>{text().link}</label>
      <div class="field-and-button">
        <input
          ref={field}
          id={fieldId}
          class="input field"
          readOnly
          value={link}
          data-testid="share-link"
        />
        <button type="button" class="button primary" onClick={copyLink}>
          <Icon name="copy" />
          {text().copy}
        </button>
      </div>
      <p class="row">
        <span class="soft">{text().id}</span>
        <a class="button quiet" href={link} data-testid="share-id">
          {id}
        </a>
        <span role="status">{copy && text()[copy]}</span>
      </p>
    </>
  );
}
