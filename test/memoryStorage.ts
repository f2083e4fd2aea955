import { LocalStore } from '../src/platform/storage/LocalStore';

/** A store over a Map, with the faults that it has reported. Two stores on one Map are two tabs. */
export function memoryStore(items = new Map()) {
  const backend = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
    key: (index) => [...items.keys()][index],
    get length() {
      return items.size;
    },
  };
  const store = new LocalStore(() => backend);
  const faults = [];
  store.onFault.listen((fault) => faults.push(fault));
  return { store, backend, items, faults };
}
