// What goes wrong with the storage, and the download that is then the way out.
import { isSaved, revision } from "../games/save-store";
import { useTitle } from "../shell/hooks";
import { SaveWarning } from "../shell/StorageNotices";
import { isBlocked } from "../shell/storage";
import { useStore } from "../shell/store";
import { NewGameLink } from "../ui/NewGameLink";
import { Download } from "./Download";
import { text } from "./messages";

interface Props {
  id: string;
  record: string;
  copied: boolean;
}

export function SaveNotice({ id, record, copied }: Props) {
  useStore(revision);
  const rescue = <Download record={record} testId="rescue" />;
  if (!isSaved(id) || !copied) return <SaveWarning unsaved={!isSaved(id)}>{rescue}</SaveWarning>;
  return (
    <div class="save-notice warn" data-testid="save-notice">
      <p role="alert">{text().copied}</p>
      {rescue}
    </div>
  );
}

/** In place of a game that is not there, or whose saved `record` the core turns down. */
export function Lost({ record, reason }: { record: string | null; reason?: string }) {
  const title = record === null ? text().notHere : text().damaged;
  useTitle(title);
  return (
    <div class="page" data-testid="lost">
      <h1>{title}</h1>
      <p class="notice warn" role="alert">
        {record !== null ? reason : isBlocked() ? text().blocked : text().notHereWhy}
      </p>
      <div class="row">
        <NewGameLink />
        {record !== null && <Download record={record} testId="rescue" />}
      </div>
    </div>
  );
}
