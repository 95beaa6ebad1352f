import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { createStore, useStore } from "../shell/store";
import { text } from "./messages";

export const NotLoaded = () => (
  <p class="notice bad" role="alert">
    {text().notLoaded}
  </p>
);

/**
 * A component that is not in the first load, where `fetch` gets it by `import()`. It says when it
 * did not load, and is tried again when next shown. With `quiet`, nothing stands in while it loads.
 */
export function lazy<Props extends object>(
  fetch: () => Promise<FunctionComponent<Props>>,
  { quiet = false } = {},
): FunctionComponent<Props> {
  const store = createStore<FunctionComponent<Props> | "absent" | "loading" | "failed">("absent");

  function start() {
    if (store.get() !== "absent" && store.get() !== "failed") return;
    store.set("loading");
    fetch().then(store.set, () => store.set("failed"));
  }

  return (props) => {
    const State = useStore(store);
    useLayoutEffect(start, []);
    if (typeof State !== "string") return <State {...props} />;
    if (State !== "failed" && quiet) return null;
    return (
      <div class="page">
        {State === "failed" ? <NotLoaded /> : <p role="status">{text().loading}</p>}
      </div>
    );
  };
}
