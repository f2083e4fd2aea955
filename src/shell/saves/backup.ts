import * as v from 'valibot';
import { isFromNewerRelease } from '../../platform/storage/LocalStore';
import { LIMITS } from '../../sim/replay/record';
import { plural } from '../../ui/text/plural';
import type { Services } from '../app/services';
import { bestRuns, entrySchema, unfinishedRuns } from './entries';
import { mergeRuns, type MergeReport } from './mergeRuns';
import type { ListedGame } from './RunLibrary';
import { listsSchema } from './tails';

const VERSION = 1;

const backupSchema = v.object({
  backup: v.literal(VERSION),
  /** Each game's results, by its storage key. */
  results: v.record(v.string(), v.unknown()),
  runs: v.array(v.unknown()),
});
const runSchema = v.object({ entry: entrySchema, record: listsSchema });

type Backup = v.InferOutput<typeof backupSchema>;
type Storage = Pick<Services, 'store' | 'library'>;

export interface ImportReport extends MergeReport {
  readonly unreadable: number;
  readonly resultsSaved: boolean;
  /** The titles of the results that come from a newer release. */
  readonly newerResults: readonly string[];
}

export function isBackup(json: unknown): json is { backup: unknown } {
  return v.is(v.object({ backup: v.number() }), json);
}

/** It always fits the size limit. Unfinished runs go in first, then the best, then the newest, and `leftOut` counts the rest. */
export async function makeBackup(
  { store, library }: Storage,
  games: readonly ListedGame[],
): Promise<{ backup: Backup; leftOut: number }> {
  const results = Object.fromEntries(
    games.map(({ progress: { format } }) => {
      const stored = store.open(format);
      return [format.key, stored.fromNewerRelease ?? stored.value];
    }),
  );
  const entries = await library.list();
  const runs: unknown[] = [];
  let room = LIMITS.bytes * 0.95 - JSON.stringify(results).length;
  for (const entry of new Set([...unfinishedRuns(entries), ...bestRuns(entries), ...entries])) {
    const run = { entry, record: await library.recordOf(entry) };
    const size = JSON.stringify(run).length;
    if (size > room) continue;
    room -= size;
    runs.push(run);
  }
  return { backup: { backup: VERSION, results, runs }, leftOut: entries.length - runs.length };
}

/**
 * Merges, and never lowers a result. A run that cannot be read is left out. Runs are only stored here, not played,
 * so the limits on a shared run do not apply. Throws, with nothing changed, if the file or its results are damaged.
 */
export async function importBackup(
  { store, library }: Storage,
  games: readonly ListedGame[],
  json: { backup: unknown },
): Promise<ImportReport> {
  if (Number(json.backup) > VERSION) throw new RangeError('This backup comes from a newer release.');
  if (!v.is(backupSchema, json))
    throw new TypeError(
      'This backup is damaged: it lacks its version, results or runs. Nothing was imported.',
    );
  const present = games.map(({ progress }) => progress).filter(({ format }) => format.key in json.results);
  const newer = present.filter(({ format }) => isFromNewerRelease(format, json.results[format.key]));
  const incoming = present
    .filter((progress) => !newer.includes(progress))
    .map((progress) => {
      const { key, title, schema } = progress.format;
      const parsed = v.safeParse(schema, json.results[key]);
      if (!parsed.success) throw new TypeError(`This backup’s ${title} are damaged. Nothing was imported.`);
      return { progress, value: parsed.output };
    });
  const runs = json.runs
    .map((run) => v.safeParse(runSchema, run))
    .flatMap(({ success, output }) =>
      success ? [{ ...output, entry: library.complete(output.entry) }] : [],
    );

  const saves = incoming.map(({ progress, value }) =>
    store.open(progress.format).update((own) => progress.merge(own, value)),
  );
  return {
    ...(await mergeRuns(library, runs)),
    unreadable: json.runs.length - runs.length,
    resultsSaved: saves.every(Boolean),
    newerResults: newer.map(({ format }) => format.title),
  };
}

export function describeImport(report: ImportReport): string {
  const { added, updated, unsaved, clashes, unreadable, resultsSaved, newerResults } = report;
  const counts = `${plural(added, 'run')} added${updated > 0 ? ` and ${updated} brought up to date` : ''}`;
  const lost = [!resultsSaved && 'its results', unsaved > 0 && plural(unsaved, 'run')].filter(Boolean);
  return [
    lost.length === 0
      ? `The backup’s results are merged with yours, with ${counts}.`
      : `This browser could not store ${lost.join(' or ')}, which will be gone when this tab closes. Keep the backup file.`,
    unreadable > 0 &&
      `${plural(unreadable, 'run')} could not be read, and ${unreadable === 1 ? 'was' : 'were'} left out.`,
    ...newerResults.map((title) => `Its ${title} come from a newer release, and were left out.`),
    clashes > 0 && 'Where you had an unfinished run, it still resumes. The backup’s is in Replays.',
  ]
    .filter(Boolean)
    .join(' ');
}
