// The games that this browser keeps: one key a game, which holds its ordinary record. So tabs that
// play different games never write to the same key, and a damaged game spoils no other.
import { askToKeepStorage, namesUnder, slot } from "../shell/storage";
import { createStore } from "../shell/store";

const PREFIX = "yams.game.";

const slotOf = (id: string) => slot("localStorage", PREFIX + id);

/** The games that the storage refused, which last as long as the page, and what it held then. */
const unsaved = new Map<string, { record: string; stored: string | null }>();

/** Changes whenever a game does, in this tab or another. */
export const revision = createStore(0);

const touch = () => revision.set(revision.get() + 1);

addEventListener("storage", touch);
// A page that comes back from the history has missed those events.
addEventListener("pageshow", touch);

/** The id of the game that was played last. */
export const lastPlayed = slot("localStorage", "yams.last-played");

/** Ids sort by the game's date, then by when it came here. */
export function newId(date: string): string {
  const day = date.replace(/\D/g, "").slice(0, 8).padStart(8, "0");
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return `${day}-${Date.now().toString(36)}-${random.toString(36)}`;
}

/** Newest first. */
export function gameIds(): string[] {
  const ids = new Set([...(namesUnder(PREFIX) ?? []), ...unsaved.keys()]);
  return [...ids].sort().reverse();
}

export const readGame = (id: string) => unsaved.get(id)?.record ?? slotOf(id).read();

export interface StoredGame {
  id: string;
  record: string;
}

/** Oldest first. */
export const storedGames = (): StoredGame[] =>
  gameIds()
    .reverse()
    .map((id) => ({ id, record: readGame(id) ?? "" }));

/** Earlier releases stored a game again each time that it came back. `latest` holds each whole. */
let staleCopies: (StoredGame & { latest?: string })[] = [];

/** `latest` gives, by the id of each stale copy among `games`, that of the latest one. */
export function noteStaleCopies(games: StoredGame[], latest: Map<string, string>) {
  staleCopies = games
    .filter(({ id }) => latest.has(id))
    .map((game) => ({ ...game, latest: latest.get(game.id) }));
}

/** They go when their game changes, or an undo would make one of them the latest again. */
function dropStaleCopies(of: string) {
  for (const { id, record, latest } of staleCopies) {
    if (latest !== of || slotOf(id).read() !== record) continue;
    slotOf(id).write(null);
    if (lastPlayed.read() === id) lastPlayed.write(of);
  }
}

export const isSaved = (id: string) => !unsaved.has(id);

export const hasUnsaved = () => unsaved.size > 0;

/** Whether another tab has saved this game since this one last could. */
export function hasDiverged(id: string): boolean {
  const mine = unsaved.get(id);
  const stored = slotOf(id).read();
  return mine !== undefined && stored !== null && stored !== mine.stored;
}

/** Saves whatever there is room for now. */
function saveUnsaved() {
  for (const [id, { record }] of unsaved) {
    if (!hasDiverged(id) && slotOf(id).write(record)) unsaved.delete(id);
  }
}

export function writeGame(id: string, record: string) {
  // Only where the storage holds the latest copy, so that a write that fails loses nothing.
  if (isSaved(id)) dropStaleCopies(id);
  if (slotOf(id).write(record)) {
    unsaved.delete(id);
    saveUnsaved();
  } else {
    unsaved.set(id, { record, stored: slotOf(id).read() });
  }
  askToKeepStorage();
  touch();
}

/** Leaves of a game only what the storage holds. */
export const forgetUnsaved = (id: string) => unsaved.delete(id);

export function deleteGame(id: string) {
  dropStaleCopies(id);
  slotOf(id).write(null);
  unsaved.delete(id);
  saveUnsaved();
  touch();
}
