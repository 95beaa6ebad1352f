// The core's session, as the page last saw it. Every change goes through `act`, which stores it.
import type { Direction, Notice, Session, Turn, Words } from "@wasm/g2048";
import { blobToBase64 } from "../core/base64";
import { call } from "../core/client";
import { randomSeed } from "../core/seed";
import { askToKeepStorage } from "../shell/storage";
import { createStore, type Store } from "../shell/store";
import { storeChanges, storedItems } from "./storage";

export interface State {
  session: Session;
  /** The move that led here, if one did. */
  turn?: Turn;
  /** Why the file just picked was not loaded. */
  refusal?: Words;
  /** They stay until they are dismissed. */
  damage: Notice[];
  saved: boolean;
}

type Reply = Session & Pick<State, "turn" | "refusal">;

/** A save takes a byte a move. The core refuses a larger file, since it is cut short. */
const MOST_BYTES = 16 * 2 ** 20;

let store: Store<State>;

function stateOf({ turn, refusal, ...session }: Reply, saved: boolean, earlier: Notice[]): State {
  const isNew = ({ damaged }: Notice) => damaged && earlier.every((old) => old.damaged !== damaged);
  return { session, turn, refusal, saved, damage: [...earlier, ...session.notices.filter(isNew)] };
}

/** Returns whether all is stored. */
function save({ changes }: Session): boolean {
  const saved = storeChanges(changes);
  if (saved) call("g2048Stored", {});
  return saved;
}

/** Comes before everything else here. */
export function openSession(): Store<State> {
  const reply = call("g2048Open", { stored: storedItems(), seed: randomSeed() });
  store = createStore(stateOf(reply, save(reply), []));
  return store;
}

/** Shows what other tabs have played, and writes nothing. */
export function followOtherTabs() {
  const { saved, damage } = store.get();
  store.set(stateOf(call("g2048Follow", { stored: storedItems() }), saved, damage));
}

/** Tabs share one game. One that acted on what it last saw would erase the others' moves. */
function act(change: () => Reply): State {
  followOtherTabs();
  const reply = change();
  store.set(stateOf(reply, save(reply), store.get().damage));
  if (reply.moves > 0) askToKeepStorage();
  return store.get();
}

export const current = () => store.get().session;

export const play = (direction: Direction) => act(() => call("g2048Play", { direction }));
export const undo = () => act(() => call("g2048Undo", {}));
export const startNew = () => act(() => call("g2048New", { seed: randomSeed() }));
export const resize = (size: number) =>
  act(() => call("g2048Resize", { size, seed: randomSeed() }));
export const resumePrevious = () => act(() => call("g2048Previous", {}));
export const resume = (index: number) => act(() => call("g2048Resume", { index }));

export async function load(file: Blob): Promise<State> {
  // A folder, or a file that cannot be read, is refused as an empty file is.
  const base64 = await blobToBase64(file.slice(0, MOST_BYTES)).catch(() => "");
  return act(() => call("g2048Load", { base64 }));
}

export const itemText = (name: string) => call("g2048Item", { name });

export function dismiss(notice: Notice) {
  const state = store.get();
  store.set({ ...state, damage: state.damage.filter((other) => other !== notice) });
}
