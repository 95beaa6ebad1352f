// #/play/ID: a saved game, under way or over.
import type { Step } from "@wasm/play";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { attempt } from "../core/attempt";
import { lastPlayed, readGame, revision } from "../games/save-store";
import type { Views } from "../record/view";
import { announce } from "../shell/announce";
import { list } from "../shell/format";
import { useTitle } from "../shell/hooks";
import { language } from "../shell/language";
import { useStore } from "../shell/store";
import { lazy } from "../ui/lazy";
import { Cards } from "./Cards";
import { CurrentTurn } from "./CurrentTurn";
import { Ending } from "./Ending";
import { Lost, SaveNotice } from "./Notices";
import { COPIED, OpenGame } from "./open-game";
import { useWakeLock } from "./use-wake-lock";

const RealGame = lazy(async () => (await import("./table")).RealGame);

interface Props {
  path: string[];
  /** Those that the end of a game leads to. */
  views: Views;
}

export function PlayScreen({ path: [id = "", note], views }: Props) {
  const { game, record, error } = useMemo(() => {
    const record = readGame(id);
    const { reply, error } = attempt("resume", { record: record ?? "" });
    return { game: record && reply && new OpenGame(id, record, reply), record, error };
  }, [id]);
  if (!game) return <Lost record={record} reason={error} />;
  return <Game key={id} game={game} copied={note === COPIED} views={views} />;
}

/** The game as it stands, kept in step with other tabs and with the language. */
function useStep(game: OpenGame): Step {
  useLayoutEffect(() => {
    scrollTo(0, 0);
    const { turn, situation } = game.step.get().match;
    // A look at a past game must not take the home screen's button from the one under way.
    if (turn) lastPlayed.write(game.id);
    announce(situation);
  }, []);
  useLayoutEffect(() => revision.subscribe(() => game.follow()), []);
  useLayoutEffect(() => language.subscribe(() => game.translate()), []);
  return useStore(game.step);
}

function Game({ game, copied, views }: { game: OpenGame; copied: boolean; views: Views }) {
  const step = useStep(game);
  const { match, record } = step;
  const props = { ...step, play: game.play.bind(game) };
  const ending = <Ending {...props} views={views} />;
  useWakeLock(match.turn !== null);
  useTitle(list(match.players.map(({ name }) => name)));
  return (
    <>
      <SaveNotice id={game.id} record={record} copied={copied} />
      <div class="play">
        {match.realDice ? (
          <RealGame {...props} ending={ending} />
        ) : (
          <>
            {match.turn ? <CurrentTurn {...props} turn={match.turn} /> : ending}
            <Cards {...props} />
          </>
        )}
      </div>
    </>
  );
}
