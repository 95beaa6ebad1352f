// Opening a game by its id, from the form or from the address's `?game=ID`.
import { opened, openRecord } from "../record/opened";
import { navigate, route } from "../shell/router";
import { createStore } from "../shell/store";
import { asFailure, fetchGame, type ServerFailure } from "./api";

/** The request under way, or the last one if it failed. */
export const lookup = createStore<{ reference: string; failure?: ServerFailure } | null>(null);

export async function openById(reference: string, open = openRecord) {
  const request = { reference };
  lookup.set(request);
  const outcome = await fetchGame(reference).catch(asFailure);
  if (lookup.get() !== request) return;
  if (outcome instanceof Error) lookup.set({ reference, failure: outcome });
  else open(outcome);
}

/** The user has moved on: a slow reply is dropped, and `?game=ID` stays only with that game. */
function moveOn() {
  lookup.set(null);
  const id = route.get()[0] === "record" ? opened.get()?.id : undefined;
  const url = new URL(location.href);
  if (id) url.searchParams.set("game", id);
  else url.searchParams.delete("game");
  if (url.href !== location.href) history.replaceState(null, "", url);
}

/** Opens the game that the address names, at the view and round that it names. */
export function followAddress() {
  const id = new URLSearchParams(location.search).get("game");
  if (id !== null) {
    opened.set(null);
    openById(id, (file) => {
      opened.set(file);
      if (route.get().length === 0) navigate(["record", "game"], { replace: true });
    });
  }
  route.subscribe(moveOn);
  opened.subscribe(moveOn);
}
