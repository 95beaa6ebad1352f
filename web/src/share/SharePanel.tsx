import "style:share";
import { useMemo } from "preact/hooks";
import { type RecordFile, stemOf } from "../record/file";
import { useLoaded } from "../record/use-loaded";
import { CopyField } from "../ui/CopyField";
import { GameLink } from "./GameLink";
import { text } from "./messages";
import { OnServer } from "./OnServer";
import { Picture } from "./Picture";
import { linesOf, resultOf } from "./result";

/** Every way to pass a game on. Only the last sends anything by itself. */
export function SharePanel({ file }: { file: RecordFile }) {
  const loaded = useLoaded(file);
  const result = useMemo(() => loaded && resultOf(loaded), [loaded]);
  if (!loaded?.game || !result) return null;
  const lines = linesOf(result);
  return (
    <div class="stack share-panel">
      <GameLink file={file} report={loaded.report} lines={lines} />
      <div class="columns">
        <Picture result={result} stem={stemOf(loaded.game)} />
        <CopyField label={text().asText} value={lines} testId="share-text" buttonId="copy-text" />
      </div>
      <OnServer file={file} />
    </div>
  );
}
