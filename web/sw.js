// A service worker reaches only the pages beside and below it, so this one stands outside dist/.
importScripts("dist/offline.js");
