import * as v from 'valibot';
import { parseOrExplain } from '../../sim/levels/schemas';
import { checkLimits, LIMITS } from '../../sim/replay/record';
import type { Listing, Services } from '../game';
import { bestRuns, entrySchema } from './entries';

const VERSION = 1;

const backupSchema = v.object({
  backup: v.literal(VERSION),
  /** Each game's results, by its storage key. */
  results: v.record(v.string(), v.unknown()),
  runs: v.array(v.object({ entry: entrySchema, record: v.unknown() })),
});
type Backup = v.InferOutput<typeof backupSchema>;
type Storage = Pick<Services, 'store' | 'library'>;

export function isBackup(json: unknown): json is { backup: unknown } {
  return v.is(v.object({ backup: v.number() }), json);
}

/** It always fits the size limit: the best runs go in first and then the newest, and `leftOut` counts the rest. */
export async function makeBackup(
  { store, library }: Storage,
  listings: readonly Listing[],
): Promise<{ backup: Backup; leftOut: number }> {
  const results = Object.fromEntries(
    listings.map(({ progress: { format } }) => [format.key, store.open(format).value]),
  );
  const entries = await library.list();
  const best = listings.flatMap(({ id }) => bestRuns(entries.filter(({ game }) => game === id)));
  const runs: Backup['runs'] = [];
  let room = LIMITS.bytes * 0.95 - JSON.stringify(results).length;
  for (const entry of new Set([...best, ...entries])) {
    const run = { entry, record: await library.recordOf(entry) };
    const size = JSON.stringify(run).length;
    if (size > room) continue;
    room -= size;
    runs.push(run);
  }
  return { backup: { backup: VERSION, results, runs }, leftOut: entries.length - runs.length };
}

/** Merges, and never lowers a result. If any part is bad, nothing is changed. Returns how many runs were new. */
export async function importBackup(
  { store, library }: Storage,
  listings: readonly Listing[],
  json: { backup: unknown },
): Promise<number> {
  if (Number(json.backup) > VERSION) throw new RangeError('This backup comes from a newer release.');
  const { results, runs } = parseOrExplain(backupSchema, json, 'backup');
  const incoming = listings
    .map(({ progress }) => progress)
    .filter(({ format }) => format.key in results)
    .map((progress) => ({
      progress,
      value: parseOrExplain(progress.format.schema, results[progress.format.key], progress.format.title),
    }));
  for (const { record } of runs) checkLimits(record);

  for (const { progress, value } of incoming)
    store.open(progress.format).update((own) => progress.merge(own, value));
  let added = 0;
  for (const { entry, record } of runs) {
    if ((await library.recordOf(entry)) === undefined && (await library.save(entry, record))) added++;
  }
  return added;
}
