import { ImportButton, ImportOutcome } from "../games/ImportOutcome";
import { HomeScreen } from "../home/HomeScreen";
import { OpenAnother } from "../home/Loader";
import { FileNotices } from "../record/FileNotices";
import { BatchView } from "../stats/BatchView";
import { openedBatch } from "../stats/batch";

export function StatsScreen() {
  const batch = openedBatch();
  if (!batch) return <HomeScreen missing />;
  return (
    <>
      <BatchView files={batch.files}>
        <FileNotices {...batch} />
        <ImportButton batch={batch} />
        <ImportOutcome />
      </BatchView>
      <OpenAnother />
    </>
  );
}
