import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { download, namedFile } from "../shell/download";
import { Icon } from "../ui/Icon";
import { drawResult } from "./drawing";
import { text } from "./messages";
import { linesOf, type Result } from "./result";
import { SheetButton } from "./SheetButton";

/** The result as a picture, to send with its text or to download under the name `stem`. */
export function Picture({ result, stem }: { result: Result; stem: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [png, setPng] = useState<Blob | null>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    drawResult(canvas.current, result);
    canvas.current.toBlob(setPng);
  }, [result]);
  return (
    <div class="stack">
      <canvas ref={canvas} role="img" aria-label={result.headline} data-testid="share-picture" />
      {png && (
        <div class="row">
          <SheetButton
            data={{ files: [namedFile(stem, "png", png)], text: linesOf(result) }}
            label={text().sendPicture}
            testId="send-picture"
          />
          <button
            type="button"
            class="button"
            data-testid="download-picture"
            onClick={() => download(stem, "png", png)}
          >
            <Icon name="download" />
            {text().downloadPicture}
          </button>
        </div>
      )}
    </div>
  );
}
