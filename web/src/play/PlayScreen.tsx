// #/play/ID: a saved game, under way or over.
import type { Step } from "@wasm/play";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { attempt } from "../core/attempt";
import { lastPlayed, readGame, revision } from "../games/shelf";
import { announce } from "../shell/announce";
import { list } from "../shell/format";
import { useStateFor, useTitle } from "../shell/hooks";
import { language } from "../shell/i18n";
import { useStore } from "../shell/store";
import { Cards } from "./Cards";
import { Correction } from "./Correction";
import { Ending } from "./Ending";
import { Lost, SaveNotice } from "./Notices";
import { COPIED, Sitting } from "./sitting";
import { TurnDesk } from "./TurnDesk";

export function PlayScreen({ path: [id = "", note] }: { path: string[] }) {
  const { sitting, record, error } = useMemo(() => {
    const record = readGame(id);
    const { reply, error } = attempt("resume", { record: record ?? "" });
    return { sitting: record && reply && new Sitting(id, record, reply), record, error };
  }, [id]);
  if (!sitting) return <Lost record={record} reason={error} />;
  return <Game key={id} sitting={sitting} copied={note === COPIED} />;
}

/** The game as it stands, kept in step with other tabs and with the language. */
function useStep(sitting: Sitting): Step {
  useLayoutEffect(() => {
    scrollTo(0, 0);
    const { turn, situation } = sitting.step.get().match;
    // A look at a past game must not take the home screen's button from the one under way.
    if (turn) lastPlayed.write(sitting.id);
    announce(situation);
  }, []);
  useLayoutEffect(() => revision.subscribe(() => sitting.follow()), []);
  useLayoutEffect(() => language.subscribe(() => sitting.retell()), []);
  return useStore(sitting.step);
}

function Game({ sitting, copied }: { sitting: Sitting; copied: boolean }) {
  const step = useStep(sitting);
  const { match, record } = step;
  const [corrected, correct] = useStateFor<number | null>(record, null);
  const desk = { ...step, play: sitting.play.bind(sitting) };
  useTitle(list(match.players.map(({ name }) => name)));
  return (
    <>
      <SaveNotice id={sitting.id} record={record} copied={copied} />
      <div class="play">
        {corrected !== null ? (
          <Correction key={corrected} {...desk} index={corrected} close={() => correct(null)} />
        ) : match.turn ? (
          <TurnDesk {...desk} turn={match.turn} />
        ) : (
          <Ending {...desk} />
        )}
        <Cards step={step} correct={correct} />
      </div>
    </>
  );
}
