// The second way to share: the game is stored on a record server, which gives it an id.
import { useLayoutEffect } from "preact/hooks";
import type { RecordFile } from "../record/file";
import { shareGame } from "../server/api";
import { FailureNotice } from "../server/FailureNotice";
import { asFailure, type ServerFailure } from "../server/failure";
import { ServerField } from "../server/ServerField";
import { useStateFor } from "../shell/hooks";
import { CopyField } from "../ui/CopyField";
import { text } from "./messages";

type Upload = Awaited<ReturnType<typeof shareGame>>;

export function OnServer({ file }: { file: RecordFile }) {
  const [state, setState] = useStateFor<null | "sending" | Upload | ServerFailure>(file, null);
  const store = async () => {
    setState("sending");
    setState(await shareGame(file).catch(asFailure));
  };
  // A game that came from a server has its link already, and nothing is sent.
  useLayoutEffect(() => {
    if (file.shared) store();
  }, [file]);
  const submit = (event: Event) => {
    event.preventDefault();
    if (!state || state instanceof Error) store();
  };
  return (
    <form class="stack on-server" onSubmit={submit}>
      {!state ? (
        <div class="row">
          <button type="submit" class="button" data-testid="share-server">
            {text().store}
          </button>
          <small>{text().storeHelp}</small>
        </div>
      ) : state === "sending" ? (
        <p role="status">{text().sending}</p>
      ) : state instanceof Error ? (
        <Retry failure={state} />
      ) : (
        <Stored {...state} isNew={!file.shared} />
      )}
    </form>
  );
}

const Retry = ({ failure }: { failure: ServerFailure }) => (
  <>
    <FailureNotice failure={failure} />
    {failure.cause && <ServerField />}
    <div class="row">
      <button type="submit" class="button" data-testid="share-again">
        {text().retry}
      </button>
    </div>
  </>
);

const Stored = ({ id, link, isNew }: Upload & { isNew: boolean }) => (
  <>
    <CopyField
      label={text().shortLink}
      value={link}
      testId="server-link"
      buttonId="copy-server-link"
      primary={isNew}
    />
    <p class="row">
      <span class="soft">{text().id}</span>
      <a class="button quiet" href={link} data-testid="share-id">
        {id}
      </a>
    </p>
  </>
);
