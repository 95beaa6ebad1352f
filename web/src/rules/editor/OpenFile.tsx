import { useState } from "preact/hooks";
import { blobToBase64 } from "../../core/base64";
import { useDropAndPaste } from "../../shell/use-drop";
import { FilePicker } from "../../ui/FilePicker";
import { openRules, openRulesLink } from "../open";
import { parts } from "./core";
import { text } from "./messages";

/** Reads no more of a huge file than the core needs to refuse it. */
const copyOf = async (file: File) => ({
  name: file.name,
  base64: await blobToBase64(file.slice(0, parts().limits.bytes + 1)),
});

/** A picker. While it is on show, rules may also be dropped or pasted anywhere. */
export function OpenFile() {
  const [failed, setFailed] = useState(false);
  const takeFiles = (files: File[]) => {
    setFailed(false);
    if (files[0]) Promise.all(files.map(copyOf)).then(openRules, () => setFailed(true));
  };
  useDropAndPaste({
    takeFiles,
    takeText(pasted) {
      if (!pasted.includes("{")) return openRulesLink(pasted);
      takeFiles([new File([pasted], "")]);
      return true;
    },
  });
  return (
    <>
      <FilePicker label={text().openFile} testId="rules-input" multiple take={takeFiles} />
      {failed && (
        <p class="notice bad" role="alert">
          {text().unopened}
        </p>
      )}
    </>
  );
}
