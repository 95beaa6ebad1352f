// Makes the page an app that installs and needs no network. Neither is possible from file://.
import { callWorker } from "../core/client";
import { loadAllParts } from "../shell/parts";

export async function workOffline() {
  if (!location.protocol.startsWith("http")) return;
  // Not in the HTML, since a browser reports a manifest under file:// as an error.
  const manifest = { rel: "manifest", href: "manifest.webmanifest" };
  document.head.append(Object.assign(document.createElement("link"), manifest));
  try {
    const { serviceWorker } = navigator;
    const registration = await serviceWorker.register("sw.js", { updateViaCache: "none" });
    // An open page stays on its release, so it loads all of it before the next one replaces it.
    const holdRelease = () =>
      serviceWorker.controller && Promise.allSettled([callWorker("about", {}), loadAllParts()]);
    registration.onupdatefound = holdRelease;
    if (registration.installing) holdRelease();
    await registration.update();
  } catch {
    // Plain HTTP, blocked storage or no network: the page itself works all the same.
  }
}
