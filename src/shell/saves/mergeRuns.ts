import * as v from 'valibot';
import { hashData } from '../../sim/state/hash';
import { isUnfinished, newestFirst, newRunId, unfinishedRuns, type Entry } from './entries';
import type { RunLibrary } from './RunLibrary';
import { listsSchema, type Lists } from './tails';

export interface ListedRun {
  readonly entry: Entry;
  readonly record: Lists;
}

export interface MergeReport {
  readonly added: number;
  readonly updated: number;
  /** Storage was blocked or full. */
  readonly unsaved: number;
  /** Levels where both sides had an unfinished run. This browser's stays the one to resume. */
  readonly clashes: number;
}

/** An incoming run, and the run in this browser that it is another stage of. */
interface Match extends ListedRun {
  readonly twin: Entry | undefined;
  readonly relation: 'new' | 'later' | 'same' | 'earlier';
}

const timed = v.object({ tick: v.number() });

/** Whether playing on from `a` led to `b`. Ids cannot tell, since a run gets a new one each time that it is resumed. */
function leadsTo(a: ListedRun, b: ListedRun): boolean {
  const { tick } = a.entry.summary;
  const count = a.record.commands.length;
  const next = b.record.commands[count];
  const start = ({ entry, record }: ListedRun): string =>
    hashData([entry.labels, record.setup ?? null, record.commands.slice(0, count)]);
  return (
    tick <= b.entry.summary.tick &&
    count <= b.record.commands.length &&
    (!v.is(timed, next) || next.tick >= tick) &&
    start(a) === start(b)
  );
}

async function match(library: RunLibrary, own: readonly Entry[], run: ListedRun): Promise<Match> {
  const { game, level, seed } = run.entry;
  const matches: Match[] = [];
  for (const twin of own.filter(
    (entry) => entry.game === game && entry.level === level && entry.seed === seed,
  )) {
    const record = await library.recordOf(twin);
    if (!v.is(listsSchema, record)) continue;
    const [later, earlier] = [leadsTo({ entry: twin, record }, run), leadsTo(run, { entry: twin, record })];
    if (later || earlier)
      matches.push({ ...run, twin, relation: !earlier ? 'later' : later ? 'same' : 'earlier' });
  }
  return (
    matches.find(({ relation }) => relation !== 'later') ??
    matches[0] ?? { ...run, twin: undefined, relation: 'new' }
  );
}

/**
 * Adds a backup's runs to the library, and brings up to date those that the library has an earlier stage of.
 * A level's unfinished run gives way to the backup's only if the backup holds all of its play.
 */
export async function mergeRuns(library: RunLibrary, runs: readonly ListedRun[]): Promise<MergeReport> {
  const own = await library.list();
  const incoming = runs.toSorted((a, b) => newestFirst(a.entry, b.entry));
  const matches: Match[] = [];
  for (const run of incoming) matches.push(await match(library, own, run));
  const news = matches.filter(({ relation }) => relation === 'new' || relation === 'later');

  const sameLevelAs = (entry: Entry) => (other: Entry) =>
    other.game === entry.game && other.level === entry.level;
  const relationTo = (entry: Entry, relation: Match['relation']): boolean =>
    matches.some((found) => found.twin === entry && found.relation === relation);
  const offered = unfinishedRuns(incoming.map(({ entry }) => entry)).filter((entry) =>
    news.some((run) => run.entry === entry),
  );
  const disturbed = unfinishedRuns(own).filter(
    (entry) => news.some((run) => sameLevelAs(entry)(run.entry)) && !relationTo(entry, 'later'),
  );
  const kept = disturbed.filter((entry) => !relationTo(entry, 'same') || !offered.some(sameLevelAs(entry)));
  const taken = offered.filter((entry) => !kept.some(sameLevelAs(entry)));

  // Each write makes a run the newest, so whatever is to be resumed is written last.
  for (const entry of disturbed) if (!kept.includes(entry)) await library.refile(entry, 'left');
  let unsaved = 0;
  const rank = ({ entry }: Match): number => Number(taken.includes(entry));
  for (const { entry, record, twin } of news.toReversed().sort((a, b) => rank(a) - rank(b))) {
    const id = (await library.recordOf(entry)) === undefined ? entry.id : newRunId();
    const standing = taken.includes(entry) || !isUnfinished(entry) ? 'open' : 'left';
    const filed = { ...entry, id, standing, order: library.nextOrder() } as const;
    if (!(await library.save({ entry: filed, record, replaces: twin }))) unsaved++;
  }
  for (const entry of kept.toReversed()) await library.refile(entry, 'open');

  const updated = news.filter(({ twin }) => twin).length;
  return { added: news.length - updated, updated, unsaved, clashes: offered.length - taken.length };
}
