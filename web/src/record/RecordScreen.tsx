import { HomeScreen } from "../home/HomeScreen";
import { OpenAnother } from "../home/Loader";
import { useStore } from "../shell/store";
import { RECORD_ACTIONS } from "./actions";
import { incoming, opened } from "./opened";
import { Viewer } from "./Viewer";

export function RecordScreen({ path }: { path: string[] }) {
  const file = useStore(opened);
  const outgoing = useStore(incoming) !== null;
  if (!file) return <HomeScreen />;
  return (
    <>
      {/* A key, so that nothing that was shown of one record stays for the next. */}
      <Viewer key={file} file={file} path={path} actions={RECORD_ACTIONS} outgoing={outgoing} />
      <OpenAnother />
    </>
  );
}
