import { setTimeout as sleep } from "node:timers/promises";

/** Polls until `probe` gives something truthy, and returns it. */
export async function until(probe, explain = () => "") {
  const deadline = Date.now() + 60_000;
  for (;;) {
    const value = await probe();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Waited in vain for ${explain() || probe}`);
    await sleep(10);
  }
}
