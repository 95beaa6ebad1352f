// The end of a game: who won, and where to go from here.
import { useMemo, useState } from "preact/hooks";
import { call } from "../core/client";
import { fileFromText } from "../record/file";
import { openRecord } from "../record/opened";
import type { Views } from "../record/view";
import { Share } from "../share/Share";
import { DeletionNotice } from "../shell/StorageNotices";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { NewGameLink } from "../ui/NewGameLink";
import { Ranking } from "../ui/Ranking";
import { beginGame } from "./begin";
import { Download } from "./Download";
import { rulesToPlay } from "./game-rules";
import { text } from "./messages";
import { type PlayProps, useStartFocus } from "./play-area";
import { HistoryButtons } from "./Tools";

const DailyResult = lazy(async () => (await import("./DailyResult")).DailyResult);

interface Props extends PlayProps {
  views: Views;
  /** In place of a rematch on this device. Null for one who may not ask for it. */
  rematchAtTable?: (() => void) | null;
}

export function Ending(props: Props) {
  const { match, record, said, views, play } = props;
  const { players, rules, realDice } = match;
  const area = useStartFocus();
  const file = useMemo(() => fileFromText("", record), [record]);
  const draw = useMemo(() => match.atTable && call("load", file).report.draw, [match]);
  const [objection, setObjection] = useState<string>();
  const setup = {
    players: match.rematch,
    rules: rulesToPlay(rules),
    realDice: realDice && !players.some(({ bot }) => bot),
  };
  const { rematchAtTable: rematch = () => setObjection(beginGame(setup)) } = props;
  return (
    <div class="play-area ending" ref={area} data-testid="ending">
      <div class="felt">
        <div class="heading">
          <Icon name="crown" />
          <h1 tabIndex={-1} data-start>
            {match.situation}
          </h1>
          <HistoryButtons {...props} undo={() => play({ undo: true })} />
        </div>
        {said && <small>{said}</small>}
      </div>
      <div class="stack">
        {match.daily ? (
          <DailyResult record={record} />
        ) : (
          <Ranking game={{ ...match, finished: true }} />
        )}
        {draw && (
          <p class="notice good" data-testid="draw">
            {draw}
          </p>
        )}
        <div class="row">
          {rematch && !match.daily && (
            <button type="button" class="button primary" data-testid="rematch" onClick={rematch}>
              <Icon name="die" />
              {text().rematch}
            </button>
          )}
          <NewGameLink plain />
        </div>
        {objection && (
          <p class="notice bad" role="alert">
            {objection}
          </p>
        )}
        <div class="row">
          {views.map(({ id, label }) => (
            <button
              key={id}
              type="button"
              class="button"
              data-testid={`view-${id}`}
              onClick={() => openRecord(file, id)}
            >
              {label()}
            </button>
          ))}
        </div>
        <div class="row">
          <Download record={record} testId="download" />
          <Share key={record} file={file} />
        </div>
        <DeletionNotice />
      </div>
    </div>
  );
}
