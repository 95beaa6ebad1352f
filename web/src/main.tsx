// index.html: the screen that the address names, in the frame.
import { useLayoutEffect, useRef } from "preact/hooks";
import { SCREENS, type Screen } from "./app/screens";
import { Frame, type NavLink } from "./frame/Frame";
import { start } from "./frame/start";
import { followOpenedRecords } from "./games/imports";
import { UnsavedGames } from "./games/StorageNotices";
import { workOffline } from "./offline/install";
import { followAddress } from "./server/by-id";
import "./shell/parts";
import { href, route } from "./shell/router";
import { useStore } from "./shell/store";

const linksFrom = (shown: Screen): NavLink[] => [
  ...SCREENS.flatMap(({ id, link }) =>
    link
      ? { href: href([id]), label: link.label(), icon: link.icon, current: id === shown.id }
      : [],
  ),
  { href: "2048.html", label: "2048" },
];

/** A new screen starts at its top, for the eye and for the keyboard, unless it took the focus. */
function useFreshStart(screen: Screen) {
  const previous = useRef(screen);
  useLayoutEffect(() => {
    if (previous.current === screen) return;
    previous.current = screen;
    scrollTo(0, 0);
    const main = document.querySelector("main");
    if (!main?.contains(document.activeElement)) main?.focus({ preventScroll: true });
  }, [screen]);
}

function App() {
  const [id, ...path] = useStore(route);
  const screen = SCREENS.find((screen) => screen.id === id) ?? SCREENS[0];
  useFreshStart(screen);
  return (
    <Frame home={href([])} links={linksFrom(screen)}>
      {screen.saveWarning !== "own" && <UnsavedGames onlyUnsaved={!screen.saveWarning} />}
      <screen.Component path={path} />
    </Frame>
  );
}

followOpenedRecords();
start(App, followAddress).then(workOffline);
