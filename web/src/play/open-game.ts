// A saved game, open in this tab. Each move goes through the core, then straight to the storage.
//
// Another tab may have the same game open. This one follows what that one saves, and never makes
// a move on a position that is out of date. Where following would lose something, it goes on in a
// copy.
import type { PlayMove, Step } from "@wasm/play";
import { attempt } from "../core/attempt";
import {
  forgetUnsaved,
  hasDiverged,
  lastPlayed,
  newId,
  readGame,
  writeGame,
} from "../games/save-store";
import { announce } from "../shell/announce";
import { navigate } from "../shell/router";
import { createStore, type Store } from "../shell/store";
import { text } from "./messages";

/** The last segment of the address of a game that has just been copied. */
export const COPIED = "copy";

export class OpenGame {
  readonly step: Store<Step>;

  /** The record, where a hint has marked it since `step`. That stays, and the hint with it. */
  private marked?: string;

  /** `seen` is the saved text that `step` was read from. */
  constructor(
    readonly id: string,
    private seen: string,
    step: Step,
  ) {
    this.step = createStore(step);
  }

  /** A refused move changes nothing but what is said, which is also returned. */
  play(move: PlayMove): string | undefined {
    if (this.follow()) return text().playedElsewhere;
    const current = this.step.get();
    const { redo, history } = current;
    const record = this.marked ?? current.record;
    const { reply, error = "" } = attempt("play", { record, redo, history, move });
    if (!reply) {
      this.step.set({ ...current, said: error });
      announce(error);
      return error;
    }
    this.save(reply);
    if ("hint" in move) this.marked = reply.record;
    else this.show(reply);
    return undefined;
  }

  /** Takes up what another tab has saved. Returns whether there was anything. */
  follow(): boolean {
    const saved = readGame(this.id);
    if (saved === null || saved === this.seen) return false;
    const { reply } = attempt("resume", { record: saved });
    if (!reply) return false;
    this.seen = saved;
    this.show({ ...reply, said: text().playedElsewhere });
    return true;
  }

  /** For a change of language. */
  translate() {
    const { record, redo, history, match } = this.step.get();
    const { canUndo, canRedo } = match;
    const { reply } = attempt("resume", { record });
    if (reply)
      this.step.set({ ...reply, redo, history, match: { ...reply.match, canUndo, canRedo } });
  }

  private save({ record, match }: Step) {
    const isOurs = (readGame(this.id) ?? this.seen) === this.seen && !hasDiverged(this.id);
    const id = isOurs ? this.id : newId(match.date);
    forgetUnsaved(this.id);
    if (isOurs) this.seen = record;
    writeGame(id, record);
    lastPlayed.write(id);
    if (!isOurs) navigate(["play", id, COPIED], { replace: true });
  }

  private show(step: Step) {
    this.marked = undefined;
    this.step.set(step);
    const { players, turn, situation } = step.match;
    // A bot plays faster than its dice could be read out.
    const botToPlay = turn && players[turn.player - 1]?.bot;
    announce(botToPlay ? step.said : `${step.said} ${situation}`.trim());
  }
}
