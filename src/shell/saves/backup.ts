import * as v from 'valibot';
import { isFromNewerRelease } from '../../platform/storage/LocalStore';
import { LIMITS } from '../../sim/replay/record';
import { joinSentences, t } from '../../sim/text';
import type { Services } from '../app/services';
import { PROGRESS } from '../campaign/ProgressStore';
import { bestRuns, entrySchema, unfinishedRuns } from './entries';
import { LevelStore, type LevelsReport } from './LevelStore';
import { mergeRuns, type MergeReport } from './mergeRuns';
import { METAGAME_FIELDS, MetagameStore } from './MetagameStore';
import { listsSchema } from './tails';

const VERSION = 2;

const backupSchema = v.object({
  backup: v.picklist([1, VERSION]),
  /** By storage key. Version 1 has one for each game, and version 2 has the progress store's alone. */
  results: v.record(v.string(), v.unknown()),
  runs: v.array(v.unknown()),
  /** The Workshop's shelf and drafts, if it has any. */
  shelf: v.optional(v.array(v.unknown())),
  drafts: v.optional(v.array(v.unknown())),
  ...METAGAME_FIELDS,
});
const runSchema = v.object({ entry: entrySchema, record: listsSchema });

type Backup = v.InferOutput<typeof backupSchema>;
type Storage = Pick<Services, 'progress' | 'library' | 'store'>;

export interface ImportReport extends MergeReport {
  readonly unreadable: number;
  readonly levels: LevelsReport;
  /** Daily results, rivals and achievements that could not be read or stored. */
  readonly othersFailed: number;
  readonly resultsSaved: boolean;
  /** Its results come from a newer release, and were left out. */
  readonly newerResults: boolean;
}

/** It always fits the size limit. Unfinished runs go in first, then the best, then the newest, and `leftOut` counts the rest. */
export async function makeBackup({
  progress,
  library,
  store,
}: Storage): Promise<{ backup: Backup; leftOut: number }> {
  const results = { [PROGRESS.key]: progress.toJson() };
  const others = { ...LevelStore.of(store).toBackup(), ...MetagameStore.of(store).toBackup() };
  const entries = await library.list();
  const runs: unknown[] = [];
  let room = LIMITS.bytes * 0.95 - JSON.stringify([results, others]).length;
  for (const entry of new Set([...unfinishedRuns(entries), ...bestRuns(entries), ...entries])) {
    const run = { entry, record: await library.recordOf(entry) };
    const size = JSON.stringify(run).length;
    if (size > room) continue;
    room -= size;
    runs.push(run);
  }
  return { backup: { backup: VERSION, results, runs, ...others }, leftOut: entries.length - runs.length };
}

/**
 * Merges, and never lowers a result. A run that cannot be read is left out. Runs are only stored here, not played,
 * so the limits on a shared run do not apply. Throws, with nothing changed, if the file or its results are damaged.
 */
export async function importBackup(
  { progress, library, store }: Storage,
  json: { backup: unknown },
): Promise<ImportReport> {
  if (Number(json.backup) > VERSION) throw new RangeError(t('This backup comes from a newer release.'));
  if (!v.is(backupSchema, json))
    throw new TypeError(
      t('This backup is damaged: it lacks its version, results or runs. Nothing was imported.'),
    );

  const present = progress.formats.filter(({ key }) => key in json.results);
  const readable = present.filter((format) => !isFromNewerRelease(format, json.results[format.key]));
  const incoming = readable.map((format) => {
    const parsed = v.safeParse(format.schema, json.results[format.key]);
    if (!parsed.success) throw new TypeError(t('This backup’s results are damaged. Nothing was imported.'));
    return format.resultsIn(parsed.output);
  });
  const runs = json.runs
    .map((run) => v.safeParse(runSchema, run))
    .flatMap(({ success, output }) =>
      success ? [{ ...output, entry: library.complete(output.entry) }] : [],
    );

  const saves = incoming.map((games) => progress.merge(games));
  return {
    ...(await mergeRuns(library, runs)),
    levels: LevelStore.of(store).merge(json),
    othersFailed: MetagameStore.of(store).merge(json),
    unreadable: json.runs.length - runs.length,
    resultsSaved: saves.every(Boolean),
    newerResults: readable.length < present.length,
  };
}

function describeMerge({ added, updated, unsaved, resultsSaved }: ImportReport): string {
  if (!resultsSaved)
    return t(
      'This browser could not store its results{unsaved, plural, =0 {} one { or # run} other { or # runs}}, which will be gone when this tab closes. Keep the backup file.',
      { unsaved },
    );
  if (unsaved > 0)
    return t(
      'This browser could not store {unsaved, plural, one {# run} other {# runs}}, which will be gone when this tab closes. Keep the backup file.',
      { unsaved },
    );
  return t(
    'The backup’s results are merged with yours, with {added, plural, one {# run} other {# runs}} added{updated, plural, =0 {} other { and # brought up to date}}.',
    { added, updated },
  );
}

export function describeImport(report: ImportReport): string {
  const { clashes, unreadable, newerResults, levels, othersFailed } = report;
  return joinSentences(
    describeMerge(report),
    unreadable > 0 &&
      t(
        '{unreadable, plural, one {# run could not be read, and was} other {# runs could not be read, and were}} left out.',
        { unreadable },
      ),
    levels.added > 0 &&
      t('{count, plural, one {# level is} other {# levels are}} added to the Workshop.', {
        count: levels.added,
      }),
    levels.failed > 0 &&
      t(
        '{count, plural, one {# level} other {# levels}} could not be read or stored. Keep the backup file.',
        { count: levels.failed },
      ),
    othersFailed > 0 &&
      t(
        '{count, number} of its medals, rivals and achievements could not be read or stored. Keep the backup file.',
        { count: othersFailed },
      ),
    newerResults && t('Its results come from a newer release, and were left out.'),
    clashes > 0 && t('Where you had an unfinished run, it still resumes. The backup’s is in Replays.'),
  );
}
