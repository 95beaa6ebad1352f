// The hint and autoplay. Both ask the worker, and drop an answer about a board that has changed.
import type { Direction, Session } from "@wasm/g2048";
import { callWorker } from "../core/client";
import { announce } from "../shell/announce";
import { createStore } from "../shell/store";
import { text } from "./messages";
import { current, play } from "./session";
import { outcomeOf, standingOf } from "./speech";

export interface Help {
  hint?: { session: Session; direction: Direction };
  autoplaying: boolean;
  /** Why the worker gave no answer. */
  failure?: string;
}

/** A little longer than a slide, so that each can be followed. */
const AUTOPLAY_PAUSE_MS = 130;

export const assistant = createStore<Help>({ autoplaying: false });

const pause = () => new Promise((resolve) => setTimeout(resolve, AUTOPLAY_PAUSE_MS));

async function bestMove({ notation }: Session): Promise<Direction | null> {
  try {
    return await callWorker("g2048Hint", { notation });
  } catch (error) {
    assistant.set({ autoplaying: false, failure: String(error) });
    announce(text().noHint(String(error)));
    return null;
  }
}

export async function showHint() {
  const session = current();
  const direction = await bestMove(session);
  if (!direction || session !== current() || assistant.get().autoplaying) return;
  assistant.set({ autoplaying: false, hint: { session, direction } });
  announce(text().hints[direction]);
}

export async function startAutoplay() {
  const run: Help = { autoplaying: true };
  const isRunning = () => assistant.get() === run;
  assistant.set(run);
  announce(text().autoplaying);
  while (isRunning() && !current().over) {
    const session = current();
    const [direction] = await Promise.all([bestMove(session), pause()]);
    if (!direction || !isRunning() || session !== current()) continue;
    if (play(direction).turn?.wins) announce(outcomeOf(current()));
  }
  if (isRunning()) stopAutoplay();
}

/** Returns whether it was running. */
export function stopAutoplay(): boolean {
  const { autoplaying } = assistant.get();
  assistant.set({ autoplaying: false });
  if (autoplaying) announce(`${text().stopped} ${standingOf(current())}`);
  return autoplaying;
}
