// 2048.html
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Frame } from "../frame/Frame";
import { start } from "../frame/start";
import { workOffline } from "../offline/install";
import { useTitle, useWindowEvent } from "../shell/hooks";
import { language } from "../shell/language";
import { useStore } from "../shell/store";
import { move } from "./actions";
import { assistant, stopAutoplay } from "./assistant";
import { Board } from "./Board";
import { Controls } from "./Controls";
import { focusBoard } from "./focus";
import { History } from "./History";
import { HowToPlay } from "./HowToPlay";
import { onKeyDown } from "./keys";
import { SavedGame, Warnings } from "./SavedGame";
import { Scores, Status } from "./Scores";
import { followOtherTabs, openSession } from "./session";
import { isOurs } from "./storage";
import { useSwipe } from "./swipe";

/** Following replays the game, so a hidden tab waits until it is shown again. */
function useOtherTabs() {
  const follow = () => document.hidden || followOtherTabs();
  useWindowEvent("storage", ({ key }) => {
    if (!isOurs(key)) return;
    stopAutoplay();
    follow();
  });
  useLayoutEffect(() => document.addEventListener("visibilitychange", follow), []);
}

function Page() {
  const state = useStore(useMemo(openSession, []));
  const help = useStore(assistant);
  const hint = help.hint?.session === state.session ? help.hint.direction : undefined;

  useTitle("2048");
  useWindowEvent("keydown", onKeyDown);
  useOtherTabs();
  // The core could not speak a language whose catalogue had not come yet.
  useLayoutEffect(() => language.subscribe(followOtherTabs), []);
  const swipe = useSwipe(stopAutoplay, (direction) => {
    focusBoard();
    move(direction);
  });

  return (
    <Frame home="index.html" links={[{ href: "2048.html", label: "2048", current: true }]}>
      <Warnings state={state} />
      <div class="felt game-area">
        <div class="board-side swiped" {...swipe}>
          <Board state={state} />
        </div>
        <div class="controls-side">
          <div class="scores-band swiped" {...swipe}>
            <Scores state={state} />
          </div>
          <div class="status-band swiped" {...swipe}>
            <Status state={state} help={help} hint={hint} />
          </div>
          <Controls session={state.session} hint={hint} autoplaying={help.autoplaying} />
        </div>
        <div class="far-side swiped" {...swipe} />
      </div>
      <div class="page">
        <div class="columns">
          <div class="stack panels">
            <History games={state.session.history} />
            <SavedGame state={state} />
          </div>
          <HowToPlay />
        </div>
      </div>
    </Frame>
  );
}

start(Page).then(workOffline);
