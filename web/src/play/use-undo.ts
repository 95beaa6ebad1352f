import { useStateFor } from "../shell/hooks";
import { text } from "./messages";
import type { PlayProps } from "./play-area";

export interface Undo {
  /** Takes back the last box, or asks first where dice would go with it. */
  start(): void;
  /** Present until it is answered. */
  question?: string;
  answer(yes: boolean): void;
}

/** `isEntering`: some real dice are entered, but too few for the core to know of them. */
export function useUndo({ record, match, play }: PlayProps, isEntering = false): Undo {
  const [asking, setAsking] = useStateFor(record, false);
  const question = match.undoQuestion ?? (isEntering && match.canUndo ? text().undoEntry : null);
  const answer = (yes: boolean) => {
    setAsking(false);
    if (yes) play({ undo: true });
  };
  return {
    start: () => (question ? setAsking(true) : answer(true)),
    question: (asking && question) || undefined,
    answer,
  };
}
