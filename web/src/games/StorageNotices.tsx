// The warnings about the storage, with Export all as the way out.
import { rulesRevision, unsavedRules } from "../rules/own-rules";
import { DeletionNotice, SaveWarning } from "../shell/StorageNotices";
import { useStore } from "../shell/store";
import { Icon } from "../ui/Icon";
import { exportAll } from "./archive";
import { text } from "./messages";
import { gameIds, hasUnsaved, revision } from "./save-store";

export const ExportAll = ({ testId }: { testId: string }) => (
  <button type="button" class="button" data-testid={testId} onClick={exportAll}>
    <Icon name="download" />
    {text().exportAll}
  </button>
);

/** With `onlyUnsaved`, a blocked storage goes unsaid while there is nothing to lose. */
export function UnsavedGames({ onlyUnsaved }: { onlyUnsaved: boolean }) {
  useStore(revision);
  useStore(rulesRevision);
  const unsaved = hasUnsaved() || unsavedRules.size > 0;
  if (onlyUnsaved && !unsaved) return null;
  return <SaveWarning unsaved={unsaved}>{unsaved && <ExportAll testId="rescue" />}</SaveWarning>;
}

/** Once there are games that the browser would delete. */
export function GamesAtRisk() {
  useStore(revision);
  if (gameIds().length === 0) return null;
  return (
    <DeletionNotice>
      <ExportAll testId="export-first" />
    </DeletionNotice>
  );
}
