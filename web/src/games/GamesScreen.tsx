// My games: what this browser keeps, under the standings of the finished ones.
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { fileFromText, mayBeRecord, type RecordFile } from "../record/file";
import { ownRulesIds, rulesRevision } from "../rules/own-rules";
import { useTitle } from "../shell/hooks";
import { DeletionNotice } from "../shell/StorageNotices";
import { isBlocked } from "../shell/storage";
import { useStore } from "../shell/store";
import { type Receiver, useDropAndPaste } from "../shell/use-drop";
import { Standings, useStandings } from "../stats/Standings";
import { Banner } from "../ui/Banner";
import { FilePicker } from "../ui/FilePicker";
import { NewGameLink } from "../ui/NewGameLink";
import { GameRow } from "./GameRow";
import type { People } from "./GameSummary";
import { ImportOutcome } from "./ImportOutcome";
import { importFiles } from "./imports";
import { text } from "./messages";
import { ExportAll } from "./StorageNotices";
import { type Entry, useEntries } from "./use-entries";

/** How many games a list shows until it is asked for all. */
const FIRST_SHOWN = 6;

/** The statistics show a file's name, and a game's id would mean nothing there. */
function fileOf({ record, summary }: Entry): RecordFile {
  const names = summary?.players.map(({ name }) => name) ?? [];
  return fileFromText([summary?.date, ...names].filter(Boolean).join(", "), record);
}

/** `children` go first. */
export function GamesScreen({ children }: { children: ComponentChildren }) {
  useTitle(text().title);
  const { entries, count } = useEntries();
  const finished = entries.filter(({ summary }) => summary?.finished);
  const files = useMemo(
    () => (entries.length < count ? [] : finished.map(fileOf).reverse()),
    [entries.length < count || finished.map(({ id, record }) => id + record).join()],
  );
  const standings = useStandings(files);
  const people = standings.standings?.people;
  return (
    <>
      <Banner title={text().title} facts={[text().count(count)]} />
      <div class="page">
        {children}
        {finished.length > 0 && <Standings {...standings} />}
        <Tools empty={count === 0} />
        <Games title={text().unreadable} entries={entries.filter(({ summary }) => !summary)} />
        <Games
          title={text().unfinished}
          people={people}
          entries={entries.filter(({ summary }) => summary?.finished === false)}
        />
        <Games title={text().finished} entries={finished} people={people} />
      </div>
    </>
  );
}

function Tools({ empty }: { empty: boolean }) {
  const receiver: Receiver = {
    takeFiles: importFiles,
    takeText(pasted) {
      if (mayBeRecord(pasted)) importFiles([new File([pasted], "")]);
      return mayBeRecord(pasted);
    },
  };
  useDropAndPaste(receiver);
  useStore(rulesRevision);
  return (
    <div class="stack">
      <div class="row">
        <NewGameLink />
        <FilePicker label={text().import} testId="import" multiple take={importFiles} />
        {(!empty || ownRulesIds().length > 0) && <ExportAll testId="export-all" />}
      </div>
      {!isBlocked() && <small>{empty ? text().none : text().whereKept}</small>}
      <ImportOutcome />
      <DeletionNotice />
    </div>
  );
}

function Games({ title, entries, people }: { title: string; entries: Entry[]; people?: People }) {
  const [all, showAll] = useState(false);
  if (entries.length === 0) return null;
  return (
    <section class="stack">
      <h2>{title}</h2>
      <ul class="saved-games">
        {(all ? entries : entries.slice(0, FIRST_SHOWN)).map((entry) => (
          <GameRow key={entry.id} {...entry} people={people} />
        ))}
      </ul>
      {entries.length > FIRST_SHOWN && (
        <button type="button" class="button quiet" onClick={() => showAll(!all)}>
          {all ? text().showFewer : text().showAll(entries.length)}
        </button>
      )}
    </section>
  );
}
