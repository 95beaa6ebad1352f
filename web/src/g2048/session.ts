// The core's session, as the page last saw it. Every change goes through `commit`, which stores it.
import type { Direction, Notice, Session, Turn, Words } from "@wasm/g2048";
import { blobToBase64 } from "../core/base64";
import { call } from "../core/client";
import { randomSeed } from "../core/seed";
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

const readStorage = () => call("g2048Open", { stored: storedItems(), seed: randomSeed() });

function stored({ turn, refusal, ...session }: Reply, earlierDamage: Notice[]): State {
  const saved = storeChanges(session.changes);
  if (saved) call("g2048Stored", {});
  const damage = [...earlierDamage, ...session.notices.filter((notice) => notice.damaged)];
  return { session, turn, refusal, damage, saved };
}

function commit(reply: Reply): State {
  store.set(stored(reply, store.get().damage));
  return store.get();
}

/** Comes before everything else here. */
export function openSession(): Store<State> {
  store = createStore(stored(readStorage(), []));
  return store;
}

/** Tabs share one game. If each kept its own, the last to move would erase the other's. */
export function followOtherTabs() {
  if (store.get().saved) commit(readStorage());
}

export const current = () => store.get().session;

export const play = (direction: Direction) => commit(call("g2048Play", { direction }));
export const undo = () => commit(call("g2048Undo", {}));
export const startNew = () => commit(call("g2048New", { seed: randomSeed() }));
export const resize = (size: number) => commit(call("g2048Resize", { size, seed: randomSeed() }));
export const resumePrevious = () => commit(call("g2048Previous", {}));

export async function load(file: Blob): Promise<State> {
  // A folder, or a file that cannot be read, is refused as an empty file is.
  const base64 = await blobToBase64(file.slice(0, MOST_BYTES)).catch(() => "");
  return commit(call("g2048Load", { base64 }));
}

export const itemText = (name: string) => call("g2048Item", { name });

export function dismiss(notice: Notice) {
  const state = store.get();
  store.set({ ...state, damage: state.damage.filter((other) => other !== notice) });
}
