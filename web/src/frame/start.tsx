import { type FunctionComponent, render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { loadCore } from "../core/client";
import { language } from "../shell/i18n";
import { useStore } from "../shell/store";
import { guardGestures } from "../ui/gestures";
import { isSupported } from "./browser-support";
import { text } from "./messages";
import { chrome, firefox, safari } from "./oldest-browsers.json";

function Root({ Page }: { Page: FunctionComponent }) {
  const code = useStore(language);
  useLayoutEffect(() => {
    document.documentElement.lang = code;
  }, [code]);
  return <Page />;
}

const failure = (error: unknown) => () => (
  <main>
    <div class="page">
      <h1>Yam’s</h1>
      <p class="notice bad" role="alert">
        {text().noCore(safari, chrome, firefox)} ({String(error)})
      </p>
    </div>
  </main>
);

/** Loads the core, runs `prepare`, then draws `Page`. In too old a browser, old-browser.ts speaks. */
export async function start(Page: FunctionComponent, prepare?: () => void) {
  if (!isSupported()) return;
  guardGestures();
  const Shown = await loadCore()
    .then(prepare)
    .then(() => Page, failure);
  const container = document.createElement("div");
  container.className = "app";
  document.body.append(container);
  render(<Root Page={Shown} />, container);
}
