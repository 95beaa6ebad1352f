// The buttons at the end of the play area's heading, each with its key.
import { IconButton } from "../ui/IconButton";
import { text } from "./messages";
import { type PlayProps, useShortcuts } from "./play-area";
import type { Bot } from "./use-bot";

/** Redo comes before Undo, which so stays where the finger left it. */
export function HistoryButtons({ match, play, undo }: PlayProps & { undo(): void }) {
  const redo = () => play({ redo: true });
  useShortcuts(match.allowsHelp ? { u: undo, y: redo } : {});
  if (!match.allowsHelp) return null;
  return (
    <>
      {match.canRedo && <IconButton icon="redo" label={text().redo} testId="redo" onClick={redo} />}
      <IconButton
        icon="undo"
        label={match.realDice ? text().undoChange : text().undo}
        testId="undo"
        disabled={!match.canUndo}
        onClick={undo}
      />
    </>
  );
}

export function HintButton({ ask, ready }: { ask(): void; ready: boolean }) {
  useShortcuts({ h: () => ready && ask() });
  return (
    <IconButton icon="bulb" label={text().hint} testId="hint" disabled={!ready} onClick={ask} />
  );
}

/** Apart from Roll and its key, or a tap that comes just too late would spend a roll. */
export function SkipButton({ error, hurry }: Bot) {
  useShortcuts({ s: hurry });
  return (
    <IconButton
      icon="skip"
      label={error ? text().retry : text().skip}
      testId="skip"
      onClick={hurry}
    />
  );
}
