// #/table/ID: a game on several devices. #/table/ID/SEAT first takes up a seat.
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Cards } from "../play/Cards";
import { CurrentTurn } from "../play/CurrentTurn";
import { Ending } from "../play/Ending";
import { useWakeLock } from "../play/use-wake-lock";
import type { Views } from "../record/view";
import { list } from "../shell/format";
import { useTitle, useWindowEvent } from "../shell/hooks";
import { language } from "../shell/language";
import { href, navigate } from "../shell/router";
import { useStore } from "../shell/store";
import { isTableId } from "./api";
import { Lobby } from "./Lobby";
import { text } from "./messages";
import { sitOnArrival } from "./NameField";
import { NewTable } from "./NewTable";
import { OpenTable } from "./open-table";
import { PrivateLink, Seated, type TableProps } from "./People";
import { keepSeat, readSeat, seatIn } from "./seats";

export function TableScreen({ path: [typed, segment], views }: { path: string[]; views: Views }) {
  // A message may have put its punctuation after the link.
  const id = typed?.toLowerCase().match(/^[a-z\d]*/)?.[0];
  useLayoutEffect(() => {
    if (id === undefined || segment === undefined) return;
    const seat = seatIn(segment);
    if (seat && readSeat(id)?.key !== seat.key) keepSeat(id, seat);
    navigate(["table", id], { replace: true });
  }, [id, segment]);
  if (id === undefined) return <NewTable />;
  return segment === undefined ? <Table key={id} id={id} views={views} /> : null;
}

function useTable(id: string): TableProps {
  const table = useMemo(() => new OpenTable(id), []);
  const view = useStore(table.view);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    table.listen();
    return () => table.close();
  }, []);
  useLayoutEffect(() => language.subscribe(() => table.translate()), []);
  useWindowEvent("online", () => table.wake());
  useWindowEvent("focus", () => table.wake());
  // Only once the commitment has been seen.
  useEffect(() => {
    const name = sitOnArrival.get(id);
    if (view.state && name !== undefined && sitOnArrival.delete(id)) table.sit(name);
  }, [view.state]);
  return { ...view, table };
}

function Table({ id, views }: { id: string; views: Views }) {
  const props = useTable(id);
  const { state, seen, seat, connected, gone, foul } = props;
  const { turn, players = [] } = seen?.step.match ?? {};
  const isOwnTurn = state?.status === "playing" && !foul && turn?.player === seat.player;
  useTitle(
    isOwnTurn ? text().yourTurnTitle : list(players.map(({ name }) => name)) || text().title,
  );
  if (foul) return <Stopped title={text().cheated} reason={foul} testId="foul" />;
  if (gone) return <Stopped title={text().noTable} reason={gone.message} testId="lost" game={id} />;
  return (
    <>
      <div role="status">
        {!connected && (
          <p class="save-notice warn" data-testid="reconnecting">
            {text().reconnecting}
          </p>
        )}
      </div>
      {state?.status === "open" ? <Lobby {...props} /> : <Game {...props} views={views} />}
    </>
  );
}

/** A finished table outlasts itself as a stored `game`. */
const Stopped = (props: { title: string; reason: string; testId: string; game?: string }) => (
  <div class="page" data-testid={props.testId}>
    <h1>{props.title}</h1>
    <p class="notice bad" role="alert">
      {props.reason}
    </p>
    <div class="row">
      <a class="button" href={href(["table"])}>
        {text().open}
      </a>
      {props.game && (
        <a class="button" href={`?game=${props.game}`}>
          {text().lookForGame}
        </a>
      )}
    </div>
  </div>
);

/** Those who are there when a rematch is asked for are taken to it. Others have a button. */
function useRematch({ table, state, seat, seen }: TableProps) {
  const next = isTableId(state?.next) ? state.next : undefined;
  const goToNext = () => {
    const name = seen?.step.match.players[(seat.player ?? 0) - 1]?.name;
    if (next && name !== undefined && !readSeat(next)) sitOnArrival.set(next, name);
    if (next) navigate(["table", next]);
  };
  const wasWaiting = useRef(false);
  useEffect(() => {
    const hasLeft = seen?.step.match.cards[(seat.player ?? 0) - 1]?.left;
    if (next && wasWaiting.current && !hasLeft) goToNext();
    wasWaiting.current = state !== undefined && !next;
  }, [state]);
  if (next) return goToNext;
  return seat.key ? () => table.send("rematch", true) : null;
}

function Game(props: TableProps & { views: Views }) {
  const { table, seen, seat, objection, views } = props;
  const rematch = useRematch(props);
  const turn = seen?.step.match.turn;
  useWakeLock(Boolean(turn));
  if (!seen) return <p class="page">{text().opening}</p>;
  const { step } = seen;
  const isPlaying = seat.player !== null && !step.match.cards[seat.player - 1]?.left;
  const name = step.match.players[(turn?.player ?? 0) - 1]?.name ?? "";
  const waiting =
    turn?.player === seat.player
      ? undefined
      : (isPlaying ? text().othersTurn : text().watching)(name);
  const shown = { ...step, said: objection ?? step.said, play: table.play.bind(table), waiting };
  return (
    <div class="play">
      {turn ? (
        <CurrentTurn {...shown} turn={turn} />
      ) : (
        <Ending {...shown} views={views} rematchAtTable={rematch} />
      )}
      <Cards {...shown}>
        {turn && (
          <>
            <details>
              <summary data-testid="table-players">{text().players}</summary>
              <Seated {...props} />
              {objection && <p class="notice bad">{objection}</p>}
            </details>
            <PrivateLink {...props} />
          </>
        )}
      </Cards>
    </div>
  );
}
