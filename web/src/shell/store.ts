import { useLayoutEffect, useState } from "preact/hooks";

/** A value that outlives any one component. */
export interface Store<Value> {
  get(): Value;
  set(value: Value): void;
  /** Returns the function that unsubscribes. */
  subscribe(listener: (value: Value) => void): () => void;
}

export function createStore<Value>(initial: Value): Store<Value> {
  let current = initial;
  const listeners = new Set<(value: Value) => void>();
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of listeners) listener(value);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** The store's value. The component is drawn again when it changes. */
export function useStore<Value>(store: Store<Value>): Value {
  const [, setSeen] = useState(store.get);
  useLayoutEffect(() => {
    const refresh = () => setSeen(store.get);
    refresh();
    return store.subscribe(refresh);
  }, [store]);
  return store.get();
}
