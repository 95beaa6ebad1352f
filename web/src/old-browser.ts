// What a browser that is too old shows in place of a page. It is a script of its own, in ES5, since
// such a browser may not even parse the others. Like <noscript>, it gives each language in turn.
import sentences from "generated:no-engine";
import { isSupported } from "./frame/browser-support";
import { chrome, firefox, safari } from "./frame/oldest-browsers.json";

if (!isSupported()) {
  document.body.insertAdjacentHTML(
    "beforeend",
    `<main class="page"><h1>Yam’s</h1><div class="notice bad stack" role="alert" data-testid="old-browser">${sentences
      .map((sentence) => `<p lang="${sentence.id}">${sentence.text}</p>`)
      .join("")
      .replace(/\{(\d)\}/g, (_, place) => String([safari, chrome, firefox][place]))}</div></main>`,
  );
}
