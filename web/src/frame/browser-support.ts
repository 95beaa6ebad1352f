// Whether this browser can run the page. It is asked in every browser, so it keeps to what the
// build can turn into ES5.

/**
 * Tries the newest thing that the page needs of each browser, which sets oldest-browsers.json. The
 * module's SIMD and exceptions, and container queries, came no later in any of them.
 */
export function isSupported(): boolean {
  return (
    typeof WebAssembly === "object" &&
    // Safari 16.4.
    typeof DecompressionStream === "function" &&
    // Firefox 115.
    typeof Array.prototype.with === "function" &&
    typeof Array.prototype.toSpliced === "function" &&
    // Chrome 111.
    CSS.supports("color", "color-mix(in srgb, red, blue)")
  );
}
