import type { Moment } from "@wasm/situation";
import { ImportOutcome } from "../games/ImportOutcome";
import { HomeScreen } from "../home/HomeScreen";
import { LinkTo2048, OpenAnother } from "../home/Loader";
import { incoming, inheritedRecord, openedRecord } from "../record/opened";
import { Viewer } from "../record/Viewer";
import { Explore } from "../review/context";
import { lookup } from "../server/by-id";
import { Fetching } from "../server/IdForm";
import { sourceInAddress } from "../shell/router";
import { useStore } from "../shell/store";
import { lazy } from "../ui/lazy";
import { ACTIONS } from "./actions";
import { VIEWS } from "./views";

const FromLink = lazy(async () => (await import("../share/FromLink")).FromLink);

const explore = async (moment: Moment) => (await import("../analysis/address")).openMoment(moment);

export function RecordScreen({ path }: { path: string[] }) {
  const { game, packed } = sourceInAddress();
  const isOnServer = game !== undefined;
  const file = openedRecord() ?? (isOnServer || packed ? null : inheritedRecord);
  const request = useStore(lookup);
  const outgoing = useStore(incoming) !== null;
  if (!file && packed) {
    return (
      <FromLink packed={packed}>
        <OpenAnother />
      </FromLink>
    );
  }
  if (!file && isOnServer && request && !request.failure) return <Fetching />;
  if (!file) return <HomeScreen missing={!isOnServer} />;
  return (
    <Explore.Provider value={explore}>
      {/* A key, so that nothing that was shown of one record stays for the next. */}
      <Viewer
        key={file}
        file={file}
        path={path}
        views={VIEWS}
        actions={ACTIONS}
        outgoing={outgoing}
      >
        {file.kind === "2048-game" && <LinkTo2048 />}
        <ImportOutcome />
      </Viewer>
      <OpenAnother />
    </Explore.Provider>
  );
}
