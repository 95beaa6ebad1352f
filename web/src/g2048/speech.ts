// What a screen reader says of the game.
import type { Direction, Session, Turn, Words } from "@wasm/g2048";
import { language } from "../shell/language";
import { text } from "./messages";

export const inLanguage = (words: Words) => words[language.get()] ?? words.en;

export const outcomeOf = (session: Session) => inLanguage(session.outcome);

export const sentences = (...parts: string[]) => parts.filter(Boolean).join(" ");

export const standingOf = (session: Session) =>
  sentences(text().scoreIs(session.score), outcomeOf(session));

/** Short, since it follows every move. The win is told once. */
export const turnOf = (direction: Direction, turn: Turn, session: Session) =>
  sentences(
    `${text().directions[direction]}.`,
    turn.merges.length > 0 ? text().merged(turn.merges.map(({ value }) => value).join(", ")) : "",
    text().appeared(turn.spawned.value, turn.spawned.row + 1, turn.spawned.column + 1),
    turn.gained > 0 ? text().scoreIs(session.score) : "",
    turn.wins || session.over ? outcomeOf(session) : "",
  );

export const boardOf = (session: Session) =>
  sentences(
    ...session.board.map((values, row) =>
      text().row(row + 1, values.map((value) => value || text().empty).join(", ")),
    ),
    standingOf(session),
  );
