// Rules with no exact table are learned in the worker, a step at a time so that it still answers
// other calls, and kept for next time.
import type { LearningCalls, ToLearn } from "@wasm/learning";
import type { CallName, Reply, Request } from "@wasm/yams";
import { load } from "../shell/load";
import { namesUnder, slot } from "../shell/storage";
import { createStore } from "../shell/store";
import { callWorker } from "./client";

type Subject = LearningCalls["toLearn"]["request"];

/** How far the worker is, from 0 to 1. Null while it learns nothing. */
export const learning = createStore<number | null>(null);

const PREFIX = "yams.weights.";

/** They share the storage with the games, which matter more. */
const MOST_KEPT = 6;

const slotOf = (key: string) => slot("localStorage", PREFIX + key);

function keep(key: string, base64: string) {
  for (const other of (namesUnder(PREFIX) ?? []).slice(MOST_KEPT - 1)) slotOf(other).write(null);
  slotOf(key).write(base64);
}

async function shippedWeights(file: string) {
  if (!globalThis.YAMS_WEIGHTS?.[file]) await load(`${file}.js`);
  return globalThis.YAMS_WEIGHTS?.[file];
}

/** Hands the worker the weights that shipped or were kept. Returns whether it took them. */
async function recall({ rules, key, shipped }: ToLearn): Promise<boolean> {
  const base64 = (shipped && (await shippedWeights(shipped))) || slotOf(key).read();
  return base64 !== null && (await callWorker("setWeights", { rules, base64 })).accepted;
}

async function learn(needed: ToLearn) {
  if (await recall(needed)) return;
  const { rules, key } = needed;
  try {
    for (let step = { progress: 0, done: false }; !step.done; ) {
      learning.set(step.progress);
      step = await callWorker("learn", { rules });
    }
    keep(key, (await callWorker("getWeights", { rules })).base64);
  } finally {
    learning.set(null);
  }
}

/** The learning under way. There is one at a time, so that the bar never goes back. */
let queue: Promise<unknown> = Promise.resolve();

/** The calls that rest on what a sheet is worth. */
const SOLVER_CALLS: CallName[] = [
  "solve",
  "advise",
  "grade",
  "botMove",
  "review",
  "stats",
  "playOn",
  "progress",
  "dueDrill",
  "newDrill",
  "tryDrill",
  "dailyResult",
];

/** `callWorker`, once the worker knows the rules that the call is about. */
export async function callSolver<Name extends CallName>(
  name: Name,
  request: Request<Name>,
): Promise<Reply<Name>> {
  if (SOLVER_CALLS.includes(name)) {
    for (const needed of (await callWorker("toLearn", request as Subject)).needed) {
      queue = queue.catch(() => {}).then(() => learn(needed));
      await queue;
    }
  }
  return callWorker(name, request);
}

/** Hands the worker what is already known of these rules, and learns nothing. */
export async function recallRules(subject: Subject) {
  await Promise.all((await callWorker("toLearn", subject)).needed.map(recall));
}
