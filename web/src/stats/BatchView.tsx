import type { ComponentChildren } from "preact";
import type { RecordFile } from "../record/file";
import { openRecord } from "../record/opened";
import { useTitle } from "../shell/hooks";
import { Banner } from "../ui/Banner";
import { text } from "./messages";
import { Statistics } from "./Statistics";

/** `children` go above the figures. */
export function BatchView({
  files,
  children,
}: {
  files: RecordFile[];
  children: ComponentChildren;
}) {
  useTitle(text().title);
  return (
    <>
      <Banner title={text().title} facts={[text().files(files.length)]} />
      <div class="page">
        {children}
        <h2 class="visually-hidden">{text().players}</h2>
        <Statistics files={files} />
        <Files files={files} />
      </div>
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
