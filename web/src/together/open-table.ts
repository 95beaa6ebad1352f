// A table, open in this tab. It waits for each new state, has the core check it against all that it
// was shown before, and sends moves until they are answered. Every request may be sent again.
import type { PlayMove } from "@wasm/play";
import type { SeenTable } from "@wasm/table";
import { attempt } from "../core/attempt";
import { call } from "../core/client";
import { mergeGames } from "../games/merge";
import { fileFromText } from "../record/file";
import { announce } from "../shell/announce";
import { createStore } from "../shell/store";
import { type Answer, ask, type Refusal, type TableState } from "./api";
import { forgetSeat, keepSeat, lastName, NO_SEAT, readSeat, type Seat } from "./seats";

const PAUSE_MS = 1000;

export interface TableView {
  seat: Seat;
  state?: TableState;
  /** Absent until someone sits. */
  seen?: SeenTable;
  connected: boolean;
  /** A request of this player's is on its way. */
  sending: boolean;
  /** Why the last one was refused. */
  objection?: string;
  /** These two end it: the table cannot be had, or its server has lied. */
  gone?: Refusal;
  foul?: string;
}

const randomNonce = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

export class OpenTable {
  readonly view;
  private isClosed = false;
  /** Cuts short the request that waits, or the pause before the next. */
  private waiting = new AbortController();

  constructor(readonly id: string) {
    this.view = createStore<TableView>({
      seat: readSeat(id) ?? NO_SEAT,
      connected: true,
      sending: false,
    });
  }

  async listen() {
    while (!this.isClosed) {
      const { state, connected } = this.view.get();
      this.waiting = new AbortController();
      const stop = this.waiting.signal;
      const after = state && connected ? `?after=${state.version}` : "";
      const answer = await ask<TableState>(this.id + after, { stop });
      if (stop.aborted) continue;
      this.update({ connected: answer !== null });
      if (answer && "refusal" in answer) return this.end({ gone: answer.refusal });
      if (answer) this.take(answer.body, state?.version);
      if (!answer || (after && answer.body.version === state?.version)) await this.pause(stop);
    }
  }

  /** For a page that comes back: what it was waiting for may never come. */
  wake() {
    this.waiting.abort();
  }

  close() {
    this.isClosed = true;
    this.waiting.abort();
  }

  /** The nonce is kept first, so that a reply that is lost costs no seat. */
  async sit(name: string) {
    if (this.view.get().sending) return;
    const nonce = readSeat(this.id)?.nonce || randomNonce();
    this.keep({ name, nonce });
    lastName.write(name);
    const answer = await this.insist<{ player: number; key: string }>("seats", { name, nonce });
    if (answer && "body" in answer) this.keep({ player: answer.body.player, key: answer.body.key });
    else if (answer) forgetSeat(this.id);
  }

  play(move: PlayMove) {
    const record = this.view.get().seen?.step.record ?? "";
    const { reply, error } = attempt("tableLine", { record, move });
    if (reply) this.send(reply.line);
    else this.update({ objection: error });
    return error;
  }

  /** With `whateverChanged`, it is sent again if the table has moved on meanwhile. */
  async send(move: string, whateverChanged = false) {
    const { state, sending } = this.view.get();
    if (sending || !state) return;
    const answer = await this.insist<TableState>("moves", { version: state.version, move });
    if (answer && "body" in answer) return this.take(answer.body);
    if (!whateverChanged || answer?.refusal.code !== "old-version") return;
    const latest = await ask<TableState>(this.id);
    if (!latest || !("body" in latest) || latest.body.version <= state.version) return;
    this.take(latest.body);
    await this.send(move, true);
  }

  /** For a change of language. */
  translate() {
    const { state } = this.view.get();
    if (state) this.show(state);
  }

  private async insist<Body>(route: string, body: object): Promise<Answer<Body>> {
    this.update({ sending: true, objection: undefined });
    let answer: Answer<Body> = null;
    while (!this.isClosed) {
      answer = await ask<Body>(`${this.id}/${route}`, { body, key: this.view.get().seat.key });
      this.update({ connected: answer !== null });
      if (answer) break;
      await this.pause();
    }
    const objection = answer && "refusal" in answer ? answer.refusal.message : undefined;
    if (objection) announce(objection);
    this.update({ sending: false, objection });
    return answer;
  }

  /** Replies may cross. But one that is older than the version it was asked after is checked. */
  private take(state: TableState, askedAfter = -1) {
    const known = this.view.get().state?.version ?? -1;
    if (this.isClosed || (state.version <= known && state.version >= askedAfter)) return;
    this.show(state);
    const { seen } = this.view.get();
    if (seen) announce(`${seen.step.said} ${seen.step.match.situation}`.trim());
  }

  private show(state: TableState) {
    const { seat } = this.view.get();
    const witness = { ...seat, commitment: seat.commitment || state.commitment };
    if (!state.record) return this.update({ state, seat: witness });
    const record = JSON.stringify(state.record);
    const seen = call("seeTable", { witness, commitment: String(state.commitment), record });
    if ("foul" in seen) return this.end({ foul: seen.foul });

    const finished = !seen.step.match.turn;
    if (finished && !seat.finished && seat.player) mergeGames([fileFromText("", seen.step.record)]);
    this.update({ state, seen, seat: witness, objection: undefined });
    this.keep({ records: finished ? [] : seen.records, version: state.version, finished });
  }

  private keep(change: Partial<Seat>) {
    const stored = readSeat(this.id);
    // Another tab may have sat down meanwhile, or seen more.
    const { nonce, player, key } = stored?.key ? stored : this.view.get().seat;
    const seat = { ...this.view.get().seat, nonce, player, key, ...change };
    this.update({ seat });
    if (seat.nonce && (change.key || seat.version >= (stored?.version ?? -1)))
      keepSeat(this.id, seat);
  }

  private end(reason: Pick<TableView, "gone" | "foul">) {
    this.close();
    this.update(reason);
  }

  private update(change: Partial<TableView>) {
    this.view.set({ ...this.view.get(), ...change });
  }

  private pause(stop?: AbortSignal) {
    return new Promise((resolve) => {
      setTimeout(resolve, PAUSE_MS);
      stop?.addEventListener("abort", resolve);
    });
  }
}
