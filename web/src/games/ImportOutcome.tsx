import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { attempt } from "../core/attempt";
import { FileNotices } from "../record/FileNotices";
import type { Batch } from "../record/read-files";
import { text as rulesText } from "../rules/messages";
import { announce } from "../shell/announce";
import { navigate } from "../shell/router";
import { useStore } from "../shell/store";
import { GameSummary } from "./GameSummary";
import { type ImportReport, importGames, lastImport } from "./imports";
import { type Choice, type Conflict, countUnsaved, settle } from "./merge";
import { text } from "./messages";
import { readGame, revision } from "./save-store";

export const ImportButton = ({ batch }: { batch: Batch }) => (
  <div class="row">
    <button
      type="button"
      class="button"
      data-testid="import-all"
      onClick={() => importGames(batch)}
    >
      {text().addToMyGames}
    </button>
  </div>
);

/** What became of the games that last came to My games, and the next question about them. */
export function ImportOutcome() {
  const report = useStore(lastImport);
  useStore(revision);
  const conflict = report?.conflicts[0];
  return (
    <>
      <div class="stack import-outcome" role="status" data-testid="imported">
        {report && <Counts {...report} />}
      </div>
      {conflict && <Question key={conflict} report={report} conflict={conflict} />}
    </>
  );
}

function Counts(report: ImportReport) {
  const { added, same, earlier, later, failures, unread, ruleSets = 0 } = report;
  const unsaved = countUnsaved(report);
  return (
    <>
      {added.length + same.length > 0 && (
        <p class="notice good">{text().imported(added.length, same.length)}</p>
      )}
      {ruleSets > 0 && <p class="notice good">{rulesText().kept(ruleSets)}</p>}
      {later.length > 0 && <p class="notice good">{text().replaced(later.length)}</p>}
      {earlier.length > 0 && <p class="notice warn">{text().outdated(earlier.length)}</p>}
      {unsaved > 0 && <p class="notice warn">{text().importUnsaved(unsaved)}</p>}
      {unread && <FileNotices {...unread} />}
      {failures.map(({ name, reason }, index) => (
        <p key={index} class="notice bad">
          {name ? text().failure(name, reason) : reason}
        </p>
      ))}
    </>
  );
}

function Question({ report, conflict }: { report: ImportReport; conflict: Conflict }) {
  const id = useId();
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panel.current?.focus(), [report.thenPlay]);
  const choose = (choice: Choice) => {
    document.querySelector("main")?.focus({ preventScroll: true });
    const chosen = settle(conflict, choice);
    lastImport.set({ ...report, conflicts: report.conflicts.slice(1) });
    announce(text().kept[choice]);
    if (report.thenPlay) navigate(["play", chosen]);
  };
  const button = (choice: Choice) => (
    <button
      type="button"
      class={choice === "both" ? "button primary" : "button"}
      data-testid={`keep-${choice}`}
      onClick={() => choose(choice)}
    >
      {text().choices[choice]}
    </button>
  );
  const copy = (choice: "stored" | "incoming", record: string) => {
    const game = attempt("summary", { record }).reply;
    return (
      <div class="copy">
        <span class="eyebrow">{text().copies[choice]}</span>
        {game && <GameSummary game={game} />}
        {button(choice)}
      </div>
    );
  };
  return (
    <div
      ref={panel}
      class="panel conflict"
      role="alertdialog"
      tabIndex={-1}
      aria-labelledby={id}
      data-testid="question"
    >
      <p id={id}>{text().diverged}</p>
      <div class="tiles">
        {copy("stored", readGame(conflict.id) ?? "")}
        {copy("incoming", conflict.incoming.record)}
      </div>
      {button("both")}
    </div>
  );
}
