import type { ComponentChildren } from "preact";
import type { RecordFile } from "../record/file";
import { useTitle } from "../shell/hooks";
import { Banner } from "../ui/Banner";
import { text } from "./messages";
import { Statistics } from "./Statistics";
import { Verdicts } from "./Verdicts";

/** `children` go above the table. */
export function BatchView({
  files,
  children,
}: {
  files: RecordFile[];
  children: ComponentChildren;
}) {
  useTitle(text().files(files.length));
  return (
    <>
      <Banner title={text().files(files.length)} facts={[]} />
      <div class="page">
        {children}
        <Verdicts files={files} />
        <h2>{text().title}</h2>
        <Statistics files={files} />
      </div>
    </>
  );
}
