// Why a request to a record server failed.
import { isLoopback, ownSite } from "./links";
import { text } from "./messages";

/** It is put into words when shown, in the language of that moment. */
export class ServerFailure extends Error {
  /** The game's link, where the browser would open it though it lets this page fetch nothing. */
  link?: string;

  /** Where there is a `cause`, naming another server may help. */
  constructor(
    readonly describe: () => string,
    readonly cause?: "address" | "no-server" | "blocked",
  ) {
    super(describe());
  }
}

/** For `catch`: lets anything but a ServerFailure through. */
export function asFailure(error: unknown): ServerFailure {
  if (error instanceof ServerFailure) return error;
  throw error;
}

export const down = ({ host }: URL) => new ServerFailure(() => text().down(host), "address");

/** The page's own site is a static host, or the disk. */
export const noServer = () => new ServerFailure(() => text().noServer, "no-server");

/** For a reply that does not come from a record server. */
export function notAServer({ href }: URL): ServerFailure {
  if (href === ownSite()?.href) return noServer();
  return new ServerFailure(() => text().notAServer(href), "address");
}

export async function refusal(server: URL, reply: Response): Promise<ServerFailure> {
  const error = (await reply.json().catch(() => null))?.error;
  if (error?.code === "unknown-game") return new ServerFailure(() => text().unknownId(server.host));
  if (typeof error?.message === "string") {
    return new ServerFailure(() => text().refused(error.message));
  }
  // A proxy answers so when the server behind it is down.
  return [502, 503, 504].includes(reply.status) ? down(server) : notAServer(server);
}

/** What this site's Content-Security-Policy has kept the page from. */
const forbidden: string[] = [];
addEventListener("securitypolicyviolation", ({ blockedURI, disposition }) => {
  if (disposition === "enforce") forbidden.push(blockedURI);
});

const PROBE_MS = 5000;

/** Whether anything answers there. A request whose reply the page cannot read needs no consent. */
const answers = (server: URL) =>
  fetch(server, { method: "HEAD", mode: "no-cors", signal: AbortSignal.timeout(PROBE_MS) }).then(
    () => true,
    () => false,
  );

/** A browser gives the same error for a request that it blocked as for a server that is down. */
export async function noReply(server: URL): Promise<ServerFailure> {
  const { host, origin, protocol } = server;
  const blocked = (describe: () => string) => new ServerFailure(describe, "blocked");
  if (origin === location.origin) return down(server);
  const isMixed = location.protocol === "https:" && protocol === "http:";
  if (isMixed && !isLoopback(server)) return blocked(() => text().insecure(host));
  if (await answers(server)) return blocked(() => text().withheld(host));
  // The event that tells of the policy comes in a task of its own.
  await new Promise((resolve) => setTimeout(resolve));
  if (forbidden.some((address) => `${address}/`.startsWith(`${origin}/`))) {
    return blocked(() => text().confined);
  }
  // Some browsers keep a public page from the user's own machine, and none says so.
  return isMixed ? blocked(() => text().downOrBlocked(host)) : down(server);
}
