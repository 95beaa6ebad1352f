// The seats that this browser holds at tables, one key a table.
import type { Witness } from "@wasm/table";
import { parsedJson } from "../shell/kept";
import { linkToPlace } from "../shell/router";
import { askToKeepStorage, namesUnder, slot } from "../shell/storage";

const PREFIX = "yams.table.";
const FORMAT = 1;

export interface Seat extends Witness {
  name: string;
  /** Empty until the server has given one. */
  key: string;
  /** Of the last of `records`. */
  version: number;
  finished: boolean;
}

export const NO_SEAT: Seat = {
  commitment: "",
  nonce: "",
  player: null,
  records: [],
  name: "",
  key: "",
  version: -1,
  finished: false,
};

const slotOf = (id: string) => slot("localStorage", PREFIX + id);

/** Where the storage refuses them, they last as long as the page. */
const unsaved = new Map<string, Seat>();

export function readSeat(id: string): Seat | undefined {
  const stored = parsedJson(slotOf(id).read()) as (Seat & { format: unknown }) | undefined;
  const isSound = stored?.format === FORMAT && Array.isArray(stored.records);
  return unsaved.get(id) ?? (isSound ? { ...NO_SEAT, ...stored } : undefined);
}

export function keepSeat(id: string, seat: Seat) {
  if (slotOf(id).write(JSON.stringify({ format: FORMAT, ...seat }))) unsaved.delete(id);
  else unsaved.set(id, seat);
  askToKeepStorage();
}

export const isSeatSaved = (id: string) => !unsaved.has(id);

export function forgetSeat(id: string) {
  unsaved.delete(id);
  slotOf(id).write(null);
}

export const tableIds = () => [...new Set([...(namesUnder(PREFIX) ?? []), ...unsaved.keys()])];

export const linkToTable = (id: string) => linkToPlace(["table", id]);

/** Whoever opens it plays from this seat. */
export const privateLink = (id: string, { player, key, nonce, commitment }: Seat) =>
  linkToPlace(["table", id, [player, key, nonce, commitment].join("-")]);

/** The seat in the last segment of a private link. */
export function seatIn(segment: string): Seat | undefined {
  const parts = segment.match(/^(\d\d?)-([\da-f]+)-([\da-f]{32})-([\da-f]{64})/);
  if (!parts) return undefined;
  const [, player, key = "", nonce = "", commitment = ""] = parts;
  return { ...NO_SEAT, player: Number(player), key, nonce, commitment };
}

export const lastName = slot("localStorage", "yams.table-name");
