// What the set-up remembers from one game to the next.
import type { Entrant } from "@wasm/play";
import { call } from "../core/client";
import { slot } from "../shell/storage";
import { createStore } from "../shell/store";

const FORMAT = 1;

export interface Plan {
  players: Entrant[];
  rules: string;
  realDice: boolean;
}

const lastPlan = slot("localStorage", "yams.setup");

export const rememberPlan = (plan: Plan) =>
  lastPlan.write(JSON.stringify({ format: FORMAT, ...plan }));

export const NEWCOMER: Entrant = { name: "", bot: null };

/** Last time's, or the default where there is none that still makes sense. */
export function firstPlan(): Plan {
  const { rules, bots, seats, playerCount } = call("choices", {});
  const isEntrant = ({ name, bot }: Entrant) =>
    typeof name === "string" && (bot === null || bots.some(({ id }) => id === bot));
  try {
    const { format, ...plan }: Plan & { format: unknown } = JSON.parse(lastPlan.read() ?? "");
    const { players } = plan;
    const seated = players.length > 0 && players.length <= seats.length && players.every(isEntrant);
    if (format === FORMAT && seated && rules.some(({ id }) => id === plan.rules)) return plan;
  } catch {
    // Absent or damaged: no game depends on it.
  }
  return { players: Array(playerCount).fill(NEWCOMER), rules: rules[0]?.id ?? "", realDice: false };
}

/** With "hints" it answers when asked. With "warnings" it also speaks up after a costly move. */
export const COACH_MODES = ["off", "hints", "warnings"] as const;

export type CoachMode = (typeof COACH_MODES)[number];

const lastCoach = slot("localStorage", "yams.coach");

export const coachMode = createStore<CoachMode>(
  COACH_MODES.find((mode) => mode === lastCoach.read()) ?? "off",
);
coachMode.subscribe(lastCoach.write);
