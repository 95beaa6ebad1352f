// The link that holds the game, and what its sender must know of it.
import type { Report } from "@wasm/record";
import { useLayoutEffect } from "preact/hooks";
import { callWorker } from "../core/client";
import { fileFromText, type RecordFile } from "../record/file";
import { isLocal, isLoopback, ownSite } from "../server/links";
import { decimal } from "../shell/format";
import { useStateFor } from "../shell/hooks";
import { linkToPlace } from "../shell/router";
import { CopyField } from "../ui/CopyField";
import { packRecord, SAFE_LENGTH } from "./link";
import { text } from "./messages";
import { SheetButton } from "./SheetButton";

const linkHolding = async ({ base64 }: RecordFile) =>
  linkToPlace(["record", "game", await packRecord(base64)]);

/**
 * It holds the file's own bytes, and so gets the same verdict. The one exception is a long file in
 * which the core has nothing to point out or to change: the core's layout of it packs smaller.
 */
async function linkFor(file: RecordFile, { findings }: Report): Promise<string> {
  const link = await linkHolding(file);
  if (link.length <= SAFE_LENGTH || findings.length > 0) return link;
  const copy = await callWorker("export", { ...file, to: "json" }).catch(() => null);
  return copy?.changes.length === 0 ? linkHolding(fileFromText("", copy.text)) : link;
}

/** From where a link to this page opens. */
function reachOfPage() {
  const site = ownSite();
  if (!site || isLoopback(site)) return "device";
  return isLocal(site) && !isPublicAddress(site.hostname) ? "network" : "anywhere";
}

const isPublicAddress = (host: string) =>
  /^[\d.]+$/.test(host) && !/^(10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\./.test(host);

export function GameLink(props: { file: RecordFile; report: Report; lines: string }) {
  const { file, report, lines } = props;
  const [link, setLink] = useStateFor(file, "");
  useLayoutEffect(() => void linkFor(file, report).then(setLink), [file]);
  if (!link) return null;
  const reach = reachOfPage();
  return (
    <div class="stack">
      <CopyField
        label={text().link}
        value={link}
        testId="share-link"
        buttonId="copy-link"
        primary
      />
      {reach !== "anywhere" && (
        <p class="notice" data-testid="share-reach">
          {text().reach[reach]}
        </p>
      )}
      {link.length > SAFE_LENGTH && (
        <p class="notice" data-testid="share-long">
          {text().long(decimal(link.length, 0))}
        </p>
      )}
      <SheetButton data={{ text: lines, url: link }} label={text().sendLink} testId="send-link" />
    </div>
  );
}
