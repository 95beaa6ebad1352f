import { HomeScreen } from "../home/HomeScreen";
import { OpenAnother, Unopened } from "../home/Loader";
import { useStore } from "../shell/store";
import { BatchView } from "../stats/BatchView";
import { batch } from "../stats/batch";

export function StatsScreen() {
  const shown = useStore(batch);
  if (!shown) return <HomeScreen />;
  return (
    <>
      <BatchView files={shown.files}>
        <Unopened names={shown.unopened} />
      </BatchView>
      <OpenAnother />
    </>
  );
}
