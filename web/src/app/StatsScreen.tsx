import { HomeScreen } from "../home/HomeScreen";
import { OpenAnother, Unopened } from "../home/Loader";
import { BatchView } from "../stats/BatchView";
import { openedBatch } from "../stats/batch";

export function StatsScreen() {
  const shown = openedBatch();
  if (!shown) return <HomeScreen missing />;
  return (
    <>
      <BatchView files={shown.files}>
        <Unopened names={shown.unopened} />
      </BatchView>
      <OpenAnother />
    </>
  );
}
