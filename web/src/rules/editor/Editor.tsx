// #/rules/ID: one's own rules or a preset, beside the sheet that they make.
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../../ui/IconButton";
import { Actions } from "./Actions";
import { Average } from "./Average";
import { Boxes } from "./Boxes";
import { Columns } from "./Columns";
import { Bonus, Joker, Spread } from "./Counting";
import { beginStep, type Draft } from "./draft";
import { TextField } from "./fields";
import { text } from "./messages";
import { RulesSheet } from "./RulesSheet";
import { BackToList, Screen } from "./Screen";

/**
 * A control that is moved, removed or disabled loses the focus. It gets it back, or else the heading
 * of its section does. Returns the listener for each control that is used.
 */
function useKeptFocus(draft: Draft) {
  const used = useRef<(HTMLElement | null | undefined)[]>([]);
  useLayoutEffect(() => {
    for (const element of used.current) {
      const focused = document.activeElement;
      if (focused !== document.body && !focused?.matches(":disabled")) return;
      element?.focus({ preventScroll: true });
    }
  }, [draft.sheet.text]);
  return ({ target }: Event) => {
    const element = target as HTMLElement;
    used.current = [element.closest("button"), element.closest("section")?.querySelector("h2")];
    beginStep();
  };
}

export function Editor({ draft }: { draft: Draft }) {
  const { id, sheet, isPreset } = draft;
  const noteUse = useKeptFocus(draft);
  return (
    <Screen
      title={sheet.label}
      fact={isPreset ? text().makesCopy : text().savedAsYouGo}
      printed={sheet}
      isSteady
    >
      <div class="editor-tools">
        <BackToList />
        {(["undo", "redo"] as const).map((way) => (
          <IconButton
            key={way}
            icon={way}
            label={text()[way]}
            testId={way}
            framed
            quickTaps
            disabled={!draft.can(way)}
            onClick={() => draft.go(way)}
          />
        ))}
      </div>
      <div class="columns">
        <div class="stack rules-form" onClickCapture={noteUse} onFocusIn={beginStep}>
          <div class="panel">
            <TextField
              label={text().name}
              testId="rules-name"
              placeholder={sheet.label}
              value={isPreset ? sheet.label : (draft.rules.name ?? "")}
              change={(name) => draft.change({ name: name.trim() || undefined })}
            />
          </div>
          <Boxes draft={draft} />
          <Spread draft={draft} />
          <Bonus draft={draft} />
          <Columns draft={draft} />
          <Joker draft={draft} />
        </div>
        <section class="stack">
          <h2>{text().theSheet}</h2>
          <Average sheet={sheet} />
          <Actions sheet={sheet} keep={async () => id} />
          <RulesSheet sheet={sheet} />
        </section>
      </div>
    </Screen>
  );
}
