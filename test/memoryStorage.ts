import { Vault } from '../src/platform/storage';

/** A vault over a Map, with the faults that it has reported. Two vaults on one Map are two tabs. */
export function memoryVault(items = new Map()) {
  const backend = { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) };
  const vault = new Vault(() => backend);
  const faults = [];
  vault.onFault.listen((fault) => faults.push(fault));
  return { vault, backend, items, faults };
}
