import { HomeScreen } from "../home/HomeScreen";
import { OpenAnother, Unopened } from "../home/Loader";
import type { RecordFile } from "../record/file";
import { openRecord } from "../record/opened";
import { useTitle } from "../shell/hooks";
import { useStore } from "../shell/store";
import { Banner } from "../ui/Banner";
import { type Batch, batch } from "./batch";
import { text } from "./messages";
import { Statistics } from "./Statistics";

export function StatsScreen() {
  const shown = useStore(batch);
  return shown ? <BatchView {...shown} /> : <HomeScreen />;
}

function BatchView({ files, unopened }: Batch) {
  useTitle(text().title);
  return (
    <>
      <Banner title={text().title} facts={[text().files(files.length)]} />
      <div class="page">
        <Unopened names={unopened} />
        <h2 class="visually-hidden">{text().players}</h2>
        <Statistics files={files} />
        <Files files={files} />
      </div>
      <OpenAnother />
    </>
  );
}

const Files = ({ files }: { files: RecordFile[] }) => (
  <details>
    <summary>{text().openOne}</summary>
    <ul class="row">
      {files.map((file) => (
        <li key={file}>
          <button type="button" class="button" onClick={() => openRecord(file)}>
            {file.name}
          </button>
        </li>
      ))}
    </ul>
  </details>
);
