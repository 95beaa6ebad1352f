// What the turn asks before it goes on.
import { cellLabel } from "../ui/card-lines";
import { Question } from "../ui/Question";
import { keyInMove } from "./cells";
import { text } from "./messages";
import type { PlayProps } from "./play-area";
import type { PendingConfirmation } from "./use-moves";
import type { Undo } from "./use-undo";

export function MoveQuestion(props: PlayProps & PendingConfirmation & { takeBack(): void }) {
  const { match, move, warning, play, takeBack } = props;
  const label = cellLabel(match.rules, keyInMove(move)) ?? "";
  const answer = (yes: boolean) => (yes ? play(move) : takeBack());
  if ("strike" in move && !warning) {
    const points = match.turn?.strikes[move.strike]?.score ?? 0;
    return (
      <Question key={move} yes={text().strike} no={text().cancel} answer={answer}>
        {match.turn?.refusals[move.strike]} {text().strikeBox(label, points)}
      </Question>
    );
  }
  return (
    <Question
      key={move}
      yes={warning ? text().playAnyway : text().takeZero}
      no={warning ? text().takeBack : text().cancel}
      cautious={Boolean(warning)}
      answer={answer}
    >
      {warning ? `${warning.comment} ${warning.reason}` : text().zeroIn(label)}
    </Question>
  );
}

export const UndoQuestion = ({ question, answer }: Undo) =>
  question ? (
    <Question yes={text().undoAnyway} no={text().playOn} cautious answer={answer}>
      {question}
    </Question>
  ) : null;
