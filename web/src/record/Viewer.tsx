// One record: the core's verdict on it, then the view that the address names.
import type { Game } from "@wasm/game";
import type { Report } from "@wasm/record";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useWorkerCall } from "../core/use-worker-call";
import { ReviewedRecord } from "../review/context";
import { announce } from "../shell/announce";
import { useTitle } from "../shell/hooks";
import { navigate } from "../shell/router";
import { Banner } from "../ui/Banner";
import { Exports } from "./Exports";
import type { RecordFile } from "./file";
import { text } from "./messages";
import { type Loaded, useLoaded } from "./use-loaded";
import { Verdict } from "./Verdict";
import type { RecordAction, Views } from "./view";

interface Props {
  file: RecordFile;
  /** The view's id, then its own segments. */
  path: string[];
  views: Views;
  actions: RecordAction[];
  /** Another file is being read, and this one's verdict must not pass for that one's. */
  outgoing?: boolean;
  /** What is said under the verdict. */
  children?: ComponentChildren;
}

export function Viewer(props: Props) {
  const loaded = useLoaded(props.file);
  return loaded ? <Reading {...props} {...loaded} /> : <div class="viewer" aria-busy="true" />;
}

/** A code that only names the game or repeats the rules' id, as ours does, says nothing. */
const factsOf = ({ rules, code }: Game, date: string) => [
  rules.label,
  date,
  code === "yams" || code === rules.id ? "" : code,
];

function Reading(props: Props & Loaded) {
  const { file, report, game, date, actions, outgoing, children } = props;
  const top = useRef<HTMLDivElement>(null);
  useTitle(game ? game.players.map(({ name }) => name).join(", ") : file.name);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    top.current?.focus({ preventScroll: true });
    announce(text().verdicts[report.verdict]);
  }, [file]);
  return (
    <div class="viewer" ref={top} tabIndex={-1}>
      <Banner
        facts={[...(game ? factsOf(game, date) : []), file.name]}
        title={game?.standing ?? text().noGame}
      />
      <div class="page">
        <div class="verdict-and-actions">
          {!outgoing && <Verdict report={report} game={game} />}
          {game &&
            actions.map((Action) => (
              <Action key={Action} file={file} game={game} report={report} />
            ))}
        </div>
        {children}
        {game && <ChosenView {...props} game={game} report={report} />}
        {game && <Exports file={file} game={game} />}
      </div>
    </div>
  );
}

function ChosenView(props: Props & { game: Game; report: Report }) {
  const { file, path, views, game, report } = props;
  const [viewId, ...rest] = path;
  const shown = views.find(({ id }) => id === viewId) ?? views[0];
  const [reviewWanted, wantReview] = useState(false);
  const request = useMemo(() => ({ ...file, chances: false }), [file]);
  const firstLook = useWorkerCall("review", reviewWanted ? request : null);
  const review = useWorkerCall("review", firstLook.reply || firstLook.error ? file : null);
  return (
    <ReviewedRecord.Provider value={file}>
      <div class="toolbar">
        <div class="segments" role="group" aria-label={text().views}>
          {views.map(({ id, label }) => (
            <button
              key={id}
              type="button"
              aria-pressed={id === shown.id}
              data-testid={`view-${id}`}
              onClick={() => id === shown.id || navigate(["record", id])}
            >
              {label()}
            </button>
          ))}
        </div>
      </div>
      <shown.Component
        file={file}
        game={game}
        report={report}
        path={rest}
        review={reviewWanted ? review : null}
        firstLook={firstLook.reply}
        askForReview={() => wantReview(true)}
      />
    </ReviewedRecord.Provider>
  );
}
