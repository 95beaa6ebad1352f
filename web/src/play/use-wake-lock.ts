import { useEffect } from "preact/hooks";

/**
 * Keeps the screen on while `wanted`, where the browser can. It lets go of the lock whenever the
 * page is hidden, and may refuse one until the page is touched, so both events ask again.
 */
export function useWakeLock(wanted: boolean) {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return undefined;
    let lock = Promise.resolve<WakeLockSentinel | null>(null);
    const ask = () => {
      lock = lock
        .then((held) => (held && !held.released ? held : navigator.wakeLock.request("screen")))
        .catch(() => null);
    };
    const events = ["visibilitychange", "click"];
    ask();
    for (const name of events) document.addEventListener(name, ask);
    return () => {
      for (const name of events) document.removeEventListener(name, ask);
      lock.then((held) => held?.release());
    };
  }, [wanted]);
}
