// Keeps one whole release of the page, and serves it with or without a network. A new release takes
// over only once all of it has arrived. Games are in localStorage, which this never touches, and
// requests for anything else, such as /api, go their usual way.
import release from "generated:release";

/** What is used of a service worker's globals, whose own types clash with the DOM's. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  oninstall: (event: Lasting) => void;
  onactivate: (event: Lasting) => void;
  onfetch: (event: { request: Request; respondWith(reply: Promise<Response>): void }) => void;
};

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

const { scope } = self.registration;

/** Several copies of the page may share a host, and so its caches. */
const FAMILY = `yams ${scope} `;
const CACHE = FAMILY + release.name;

/** The whole module does all that the light one does, so it alone is kept. */
const STAND_INS = new Map([
  [scope, "index.html"],
  [`${scope}dist/binary.js`, "dist/whole.js"],
]);

async function fetchFresh(file: string): Promise<Response> {
  const response = await fetch(scope + file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // A copy, since a browser refuses to open a page from a reply that was redirected.
  return new Response(response.body, response);
}

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(release.files.map(async (file) => cache.put(file, await fetchFresh(file))));
  await self.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function serve(file: string, request: Request): Promise<Response> {
  return (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.oninstall = (event) => event.waitUntil(install());
self.onactivate = (event) => event.waitUntil(activate());
self.onfetch = (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  const file = STAND_INS.get(address) ?? release.files.find((file) => scope + file === address);
  if (file && request.method === "GET") event.respondWith(serve(file, request));
};
