// 2048.html
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Frame } from "../frame/Frame";
import { start } from "../frame/start";
import { workOffline } from "../offline/install";
import { useTitle, useWindowEvent } from "../shell/hooks";
import { useStore } from "../shell/store";
import { assistant, stopAutoplay } from "./assistant";
import { Board } from "./Board";
import { Controls } from "./Controls";
import { HowToPlay } from "./HowToPlay";
import { onKey } from "./keys";
import { SavedGame, Warnings } from "./SavedGame";
import { Scores, Status } from "./Scores";
import { followOtherTabs, openSession } from "./session";
import { isOurs } from "./storage";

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
  useWindowEvent("keydown", onKey);
  useOtherTabs();

  return (
    <Frame home="index.html" links={[{ href: "2048.html", label: "2048", current: true }]}>
      <Warnings state={state} />
      <div class="felt baize">
        <div class="play">
          <Scores state={state} />
          <Board state={state} />
          <Status state={state} help={help} hint={hint} />
        </div>
        <Controls session={state.session} hint={hint} autoplaying={help.autoplaying} />
      </div>
      <div class="page">
        <div class="columns">
          <HowToPlay />
          <SavedGame state={state} />
        </div>
      </div>
    </Frame>
  );
}

start(Page).then(workOffline);
