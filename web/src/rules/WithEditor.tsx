// The one door to ./editor, whose script, style and translations are not in the first load.
import startEditor from "generated:editor";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { load } from "../shell/load";
import { createStore, useStore } from "../shell/store";
import type * as EditorModule from "./editor";
import { text } from "./messages";

type Editor = typeof EditorModule;

const editor = createStore<Editor | "absent" | "loading" | "failed">("absent");

async function loadEditor() {
  if (editor.get() !== "absent" && editor.get() !== "failed") return;
  editor.set("loading");
  const loaded = await Promise.all([load("editor.js"), load("editor.css")]);
  editor.set((loaded.every(Boolean) && (startEditor() as Editor | undefined)) || "failed");
}

export function WithEditor({ draw }: { draw(editor: Editor): ComponentChildren }) {
  const state = useStore(editor);
  useLayoutEffect(() => void loadEditor(), []);
  if (typeof state === "object") return <>{draw(state)}</>;
  return (
    <div class="page">
      {state === "failed" ? (
        <p class="notice bad" role="alert">
          {text().notLoaded}
        </p>
      ) : (
        <p role="status">{text().loading}</p>
      )}
    </div>
  );
}
