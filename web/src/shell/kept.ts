// Small things that the page keeps beside its games, each as one JSON object with a version.
import { slot } from "./storage";
import { createStore, type Store } from "./store";

const FORMAT = 1;

export interface Kept<Value> extends Store<Value> {
  /** Its key in Export all. */
  name: string;
  /** As it is stored, if it is. */
  text(): string | null;
  /** Adds what an export holds under that key. Anything else is ignored. */
  absorb(exported: unknown): void;
}

interface Shape<Value> {
  empty: Value;
  /** Keeps what is sound of an object that may have been edited. */
  clean(stored: Record<string, unknown>): Value;
  combine(own: Value, other: Value): Value;
}

export function parsedJson(json: string | null): unknown {
  try {
    return JSON.parse(json ?? "");
  } catch {
    return undefined;
  }
}

const formatOf = (stored: unknown) => (stored as { format?: unknown } | null | undefined)?.format;

export function kept<Value extends object>(name: string, shape: Shape<Value>): Kept<Value> {
  const place = slot("localStorage", `yams.${name}`);
  const read = (stored: unknown) =>
    formatOf(stored) === FORMAT ? shape.clean(stored as Record<string, unknown>) : shape.empty;
  const store = createStore(read(parsedJson(place.read())));
  addEventListener("storage", ({ key }) => {
    if (key === `yams.${name}`) store.set(read(parsedJson(place.read())));
  });

  function set(value: Value) {
    // What a later release stored is left untouched.
    if (!(Number(formatOf(parsedJson(place.read()))) > FORMAT)) {
      place.write(JSON.stringify({ format: FORMAT, ...value }));
    }
    store.set(value);
  }

  function absorb(exported: unknown) {
    if (formatOf(exported) === FORMAT) set(shape.combine(store.get(), read(exported)));
  }

  return { ...store, set, name, text: place.read, absorb };
}

/** The objects of a stored list in which these fields have these types. */
export function soundItems<Item>(
  list: unknown,
  types: Partial<Record<keyof Item, string>>,
): Item[] {
  const isSound = (item: Record<string, unknown> | null) =>
    Object.entries(types).every(([field, type]) => typeof item?.[field] === type);
  return Array.isArray(list) ? list.filter(isSound) : [];
}
