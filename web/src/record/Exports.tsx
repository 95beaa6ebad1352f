// The downloads of a record. They hold the corrected game, so each says how it differs.
import type { Game } from "@wasm/game";
import type { Exported } from "@wasm/record";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { call, loadWholeCore } from "../core/client";
import { download } from "../shell/download";
import { language } from "../shell/language";
import { Icon } from "../ui/Icon";
import { NotLoaded } from "../ui/lazy";
import { type RecordFile, stemOf } from "./file";
import { text } from "./messages";

type Format = "json" | "csv";

export function Exports({ file, game }: { file: RecordFile; game: Game }) {
  const [last, setLast] = useState<{ to: Format }>();
  const exported = useMemo(
    () => last && call("export", { ...file, ...last }),
    [last, language.get()],
  );
  const [failed, setFailed] = useState(false);
  const save = async (to: Format) => {
    const isLoaded = await loadWholeCore().then(
      () => true,
      () => false,
    );
    setFailed(!isLoaded);
    if (!isLoaded) return;
    download(stemOf(game), to, call("export", { ...file, to }).text);
    setLast({ to });
  };
  const button = (to: Format, testId: string, label: string) => (
    <button
      type="button"
      class="button"
      title={label}
      aria-label={label}
      data-testid={testId}
      onClick={() => save(to)}
    >
      <Icon name="download" />
      <span>{to.toUpperCase()}</span>
    </button>
  );
  return (
    <div class="toolbar">
      {button("json", "download", text().downloadJson)}
      {button("csv", "download-csv", text().downloadCsv)}
      <button type="button" class="button wide-only" onClick={() => print()}>
        <Icon name="print" />
        {text().print}
      </button>
      {failed && <NotLoaded />}
      {exported && exported.changes.length + exported.remaining.length > 0 && (
        <Changes key={last} {...exported} />
      )}
    </div>
  );
}

function Changes({ changes, remaining, seedDropped }: Exported) {
  // The sentence on the seed comes first, and must not be lost among the others.
  const others = changes.slice(seedDropped ? 1 : 0);
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => panel.current?.focus(), []);
  return (
    <section ref={panel} class="panel toolbar-panel changes" tabIndex={-1} data-testid="changes">
      <h2>{text().downloaded}</h2>
      {seedDropped && (
        <p class="notice warn" data-testid="seed-dropped">
          {changes[0]}
        </p>
      )}
      {remaining.length > 0 && (
        <div class="notice bad stack" data-testid="still-invalid">
          <Sentences title={text().stillInvalid} sentences={remaining} />
        </div>
      )}
      {others.length > 0 && <Sentences title={text().changed} sentences={others} />}
    </section>
  );
}

const Sentences = ({ title, sentences }: { title: string; sentences: string[] }) => (
  <>
    <h3>{title}</h3>
    {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, by keyboard too */}
    <ul tabIndex={0} aria-label={title}>
      {sentences.map((sentence, index) => (
        <li key={index}>{sentence}</li>
      ))}
    </ul>
  </>
);
