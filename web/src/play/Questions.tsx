// What the turn asks before it goes on.
import { Question } from "../ui/Question";
import { text } from "./messages";
import type { PlayProps } from "./play-area";
import { boxOf, type PendingConfirmation } from "./use-moves";
import type { Undo } from "./use-undo";

export function MoveQuestion(props: PlayProps & PendingConfirmation & { takeBack(): void }) {
  const { match, move, warning, play, takeBack } = props;
  const label = match.rules.lines.find(({ id }) => id === boxOf(move))?.label ?? "";
  return (
    <Question
      key={move}
      yes={warning ? text().playAnyway : text().takeZero}
      no={warning ? text().takeBack : text().cancel}
      cautious={Boolean(warning)}
      answer={(yes) => (yes ? play(move) : takeBack())}
    >
      {warning ? warning.comment : text().zeroIn(label)}
    </Question>
  );
}

export const UndoQuestion = ({ question, answer }: Undo) =>
  question ? (
    <Question yes={text().undoAnyway} no={text().playOn} cautious answer={answer}>
      {question}
    </Question>
  ) : null;
