// The game as a file, and what can go wrong with keeping it.
import type { Notice } from "@wasm/g2048";
import { useRef } from "preact/hooks";
import { download } from "../shell/download";
import { DeletionNotice, SaveWarning } from "../shell/StorageNotices";
import { useDrop } from "../shell/use-drop";
import { FilePicker } from "../ui/FilePicker";
import { Icon } from "../ui/Icon";
import { load } from "./actions";
import { text } from "./messages";
import { current, dismiss, itemText, type State } from "./session";
import { inLanguage } from "./speech";

function downloadGame() {
  const { board, score } = current();
  download(`2048 ${board.length}x${board.length} ${score}`, "json", itemText("game"));
}

export function SavedGame({ state: { refusal } }: { state: State }) {
  const panel = useRef<HTMLElement>(null);
  // Brings into sight the loaded game, or the reason why the file was refused.
  const take = async ([file]: File[]) => {
    if (!file) return;
    if (await load(file)) scrollTo(0, 0);
    else panel.current?.scrollIntoView();
  };
  useDrop({ takeFiles: take });
  return (
    <section class="panel" ref={panel}>
      <h2>{text().savedGame}</h2>
      <p>{text().aboutSaves}</p>
      <div class="row">
        <button type="button" class="button" data-testid="download" onClick={downloadGame}>
          <Icon name="download" />
          {text().download}
        </button>
        <FilePicker label={text().load} testId="file-input" take={take} />
      </div>
      {refusal && (
        <p class="notice bad" role="alert">
          {text().notLoaded} {inLanguage(refusal)}
        </p>
      )}
      <DeletionNotice />
      <p class="soft">
        {text().inConsole}
        <br />
        <code>yams 2048 --load 2048.json</code>
        <br />
        <code>yams 2048 --export 2048.json</code>
      </p>
    </section>
  );
}

export function Warnings({ state: { session, saved, damage } }: { state: State }) {
  const downloadButton = (
    <button type="button" class="button" onClick={downloadGame}>
      {text().downloadGame}
    </button>
  );
  return (
    <>
      <SaveWarning unsaved={!saved}>{downloadButton}</SaveWarning>
      {session.readOnly && (
        <div class="save-notice warn">
          <p role="alert">{text().newerSaves}</p>
          {downloadButton}
        </div>
      )}
      {damage.map((notice) => (
        <Damage key={notice.damaged} notice={notice} />
      ))}
    </>
  );
}

function Damage({ notice }: { notice: Notice }) {
  const name = notice.damaged ?? "";
  return (
    <div class="notice warn warning">
      <p role="alert">{inLanguage(notice.words)}</p>
      <button
        type="button"
        class="button"
        onClick={() => download(`2048 ${name}`, "json", itemText(name))}
      >
        {text().downloadDamaged}
      </button>
      <button type="button" class="button" onClick={() => dismiss(notice)}>
        {text().close}
      </button>
    </div>
  );
}
