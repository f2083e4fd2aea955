import { readFileSync } from 'node:fs';
import { setMany } from 'idb-keyval';
import { Device } from '../../device';

export const fixture = (name) => readFileSync(`test/fixtures/released/${name}`, 'utf8');

/** The launcher, in a browser that holds what a release stored. */
export async function openProfile({ localStorage, runs }) {
  const device = new Device();
  device.items = new Map(Object.entries(localStorage));
  await setMany(Object.entries(runs), device.database);
  return device.open('#/');
}
