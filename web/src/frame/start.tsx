import { type FunctionComponent, render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { loadCore } from "../core/client";
import { language, startLanguage } from "../shell/language";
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

/** Loads the core and the language, runs `prepare`, then draws `Page`. See also old-browser.ts. */
export async function start(Page: FunctionComponent, prepare?: () => void) {
  if (!isSupported()) return;
  guardGestures();
  const speaking = startLanguage();
  const Shown = await Promise.all([loadCore(), speaking])
    .then(prepare)
    .then(() => Page, failure);
  await speaking;
  const container = document.createElement("div");
  container.className = "app";
  document.body.append(container);
  render(<Root Page={Shown} />, container);
}
