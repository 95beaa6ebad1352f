// Opening a game that a server holds: by its id, by a link, or from the address's `?game=ID`.
import { incoming, justOpened, openedRecord } from "../record/opened";
import { navigate, route, sourceInAddress } from "../shell/router";
import { createStore } from "../shell/store";
import { fetchGame } from "./api";
import { asFailure, type ServerFailure } from "./failure";
import { findLink, type GameLink, ownSite } from "./links";

/** The request under way, or the last one if it failed. `reference` is what the form shows. */
export const lookup = createStore<{ reference: string; failure?: ServerFailure } | null>(null);

async function openLink(link: GameLink, reference: string, { replace = false } = {}) {
  const request = { reference };
  incoming.set(null);
  lookup.set(request);
  const outcome = await fetchGame(link).catch(asFailure);
  if (lookup.get() !== request) return;
  if (outcome instanceof Error) return lookup.set({ reference, failure: outcome });
  const { id, server } = outcome.shared ?? {};
  navigate(link.path[0] === "record" ? link.path : ["record", "game"], {
    replace,
    attach: outcome,
    source: { game: id, server: server === ownSite()?.href ? undefined : server },
  });
  justOpened.set([outcome]);
}

/** `reference` is an id, or any text with a link in it. */
export const openById = (reference: string) =>
  openLink(findLink(reference) ?? { id: reference, path: [] }, reference.trim());

/** A slow reply is dropped once the user has moved on. */
function follow(path: string[]) {
  lookup.set(null);
  const { game, server } = sourceInAddress();
  if (game === undefined || path[0] !== "record" || openedRecord()) return;
  const link = { id: game, server: server ?? ownSite()?.href, path };
  openLink(link, server ? location.href : game, { replace: true });
}

/** From now on, fetches the game that the address names wherever the place does not hold it. */
export function followAddress() {
  route.subscribe(follow);
  const source = sourceInAddress();
  const path = route.get();
  if (source.game === undefined) return;
  if (path.length === 0) navigate(["record", "game"], { replace: true, source });
  else navigate(path, { replace: true, source: path[0] === "record" ? source : {} });
}
