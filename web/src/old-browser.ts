// What a browser that is too old shows in place of a page. It is a script of its own, in ES5, since
// such a browser may not even parse the others. Like <noscript>, it gives each language in turn.
import { isSupported } from "./frame/browser-support";
import { chrome, firefox, safari } from "./frame/oldest-browsers.json";

if (!isSupported()) {
  document.body.insertAdjacentHTML(
    "beforeend",
    `<main class="page"><h1>Yam’s</h1>
<div class="notice bad stack" role="alert" data-testid="old-browser">
<p lang="en">The game’s engine could not start: this browser is too old, or has WebAssembly turned
off. Use Safari ${safari} (iOS ${safari}), Chrome ${chrome}, Firefox ${firefox} or a later one.</p>
<p lang="fr">Le moteur du jeu n’a pas pu démarrer&nbsp;: ce navigateur est trop ancien, ou
WebAssembly y est désactivé. Utilisez Safari ${safari} (iOS ${safari}), Chrome ${chrome},
Firefox ${firefox} ou une version plus récente.</p>
</div></main>`,
  );
}
