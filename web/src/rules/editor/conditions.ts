// A box's patterns as the editor shows them: conditions, of which the dice must meet one.
import { parts } from "./core";

export type Condition =
  /** A choice from the core's list, or another pattern of letters. */
  | { kind: "named"; needs: string[] }
  /** Five places, with 0 for any face. */
  | { kind: "faces"; faces: number[] }
  | { kind: "sum<=" | "sum>="; limit: number };

export const BLANK_FACES = [0, 0, 0, 0, 0];

function conditionOf(pattern: string): Condition {
  for (const kind of ["sum<=", "sum>="] as const) {
    if (pattern.startsWith(kind)) return { kind, limit: Number(pattern.slice(kind.length)) };
  }
  if (!/^\d+$/.test(pattern)) return { kind: "named", needs: [pattern] };
  return { kind: "faces", faces: BLANK_FACES.map((_, place) => Number(pattern[place] ?? 0)) };
}

/** In as few conditions as the core's list allows. */
export function conditionsOf(patterns: string[] = []): Condition[] {
  if (patterns.length === 0) return [{ kind: "named", needs: [] }];
  const found: Condition[] = [];
  let rest = patterns;
  for (const { needs } of parts().needs.toSorted((a, b) => b.needs.length - a.needs.length)) {
    if (needs.length === 0 || !needs.every((pattern) => rest.includes(pattern))) continue;
    found.push({ kind: "named", needs });
    rest = rest.filter((pattern) => !needs.includes(pattern));
  }
  return [...found, ...rest.map(conditionOf)];
}

function patternsIn(condition: Condition): string[] {
  if (condition.kind === "named") return condition.needs;
  if (condition.kind !== "faces") return [condition.kind + condition.limit];
  const digits = condition.faces.filter(Boolean).sort().join("");
  return digits ? [digits] : [];
}

/** Nothing, for any dice. A row of faces that is still blank asks nothing yet. */
export function patternsOf(conditions: Condition[]): string[] | undefined {
  const patterns = [...new Set(conditions.flatMap(patternsIn))];
  return patterns.length > 0 ? patterns : undefined;
}
