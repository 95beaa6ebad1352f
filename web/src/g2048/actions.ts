// What a key, a swipe or a button does. Each stops autoplay and says what happened.
import type { Direction } from "@wasm/g2048";
import { announce } from "../shell/announce";
import { showHint, startAutoplay, stopAutoplay } from "./assistant";
import { focusBoard } from "./focus";
import { text } from "./messages";
import * as game from "./session";
import { boardOf, inLanguage, outcomeOf, sentences, turnOf } from "./speech";

function announceGame(headline: string, { session }: game.State) {
  const notices = session.notices.map(({ words }) => inLanguage(words));
  announce(sentences(headline, ...notices, boardOf(session)));
}

export function move(direction: Direction) {
  stopAutoplay();
  const { turn, session } = game.play(direction);
  if (turn) announce(turnOf(direction, turn, session));
  else announce(session.over ? outcomeOf(session) : text().blocked);
}

export function undo() {
  stopAutoplay();
  if (game.current().moves === 0) announce(text().nothingToUndo);
  else announceGame(text().undone, game.undo());
}

export function hint() {
  stopAutoplay();
  void showHint();
}

export function toggleAutoplay() {
  if (!stopAutoplay()) void startAutoplay();
}

export function startNew() {
  stopAutoplay();
  announceGame(`${text().newGame}.`, game.startNew());
}

export function resumePrevious() {
  stopAutoplay();
  if (game.current().hasPrevious) announceGame(`${text().previous}.`, game.resumePrevious());
}

export function resume(index: number) {
  stopAutoplay();
  announceGame(text().resumed, game.resume(index));
  focusBoard();
  scrollTo(0, 0);
}

export function showHistory() {
  const panel = document.querySelector(".history");
  panel?.scrollIntoView();
  panel?.querySelector("h2")?.focus({ preventScroll: true });
}

export function resize(way: "smaller" | "larger") {
  stopAutoplay();
  const size = game.current()[way];
  if (size !== null) announceGame(`${text().board(size)}.`, game.resize(size));
}

/** Returns whether the file held a game. A refusal is an alert, which speaks for itself. */
export async function load(file: Blob): Promise<boolean> {
  stopAutoplay();
  const state = await game.load(file);
  if (!state.refusal) announceGame(text().loaded, state);
  return !state.refusal;
}

export function readBoard() {
  stopAutoplay();
  announce(boardOf(game.current()));
}
