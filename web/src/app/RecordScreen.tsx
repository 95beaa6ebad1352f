import { HomeScreen } from "../home/HomeScreen";
import { OpenAnother } from "../home/Loader";
import { incoming, opened } from "../record/opened";
import { Viewer } from "../record/Viewer";
import { useStore } from "../shell/store";
import { ACTIONS } from "./actions";
import { VIEWS } from "./views";

export function RecordScreen({ path }: { path: string[] }) {
  const file = useStore(opened);
  const outgoing = useStore(incoming) !== null;
  if (!file) return <HomeScreen />;
  return (
    <>
      {/* A key, so that nothing that was shown of one record stays for the next. */}
      <Viewer
        key={file}
        file={file}
        path={path}
        views={VIEWS}
        actions={ACTIONS}
        outgoing={outgoing}
      />
      <OpenAnother />
    </>
  );
}
