import * as v from 'valibot';
import { summarySchema } from '../../sim/replay/record';
import { LABELS } from '../../sim/state/Run';

const text = v.pipe(v.string(), v.maxLength(200));

/** What the library knows of a run without opening it. */
export const entrySchema = v.object({
  version: v.literal(1),
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  game: text,
  /** Its place in the game's address, if it has one. */
  place: v.optional(text),
  seed: v.number(),
  /** Milliseconds since 1970. */
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  course: text,
  result: text,
  /** Higher is better, among runs on one course. */
  score: v.number(),
  summary: summarySchema,
  labels: v.array(v.picklist(LABELS)),
  /** `open` is the run that the player was on. They restarted from a `left` one, and a `guest` came from someone else. */
  standing: v.picklist(['open', 'left', 'guest']),
});
export type Entry = v.InferOutput<typeof entrySchema>;

const RECENT_RUNS = 12;

export function isUnfinished({ summary }: Entry): boolean {
  return summary.outcome === 'playing';
}

/** These take one game's entries, the newest first. */
export function toContinue(entries: readonly Entry[]): Entry | undefined {
  const latest = entries.find(({ standing }) => standing !== 'guest');
  return latest?.standing === 'open' && isUnfinished(latest) ? latest : undefined;
}

export function bestRuns(entries: readonly Entry[]): Entry[] {
  const counted = entries.filter(
    (entry) => !isUnfinished(entry) && entry.labels.length === 0 && entry.standing !== 'guest',
  );
  const ranked = counted.toReversed().sort((a, b) => b.score - a.score);
  return ranked.filter((entry) => ranked.find(({ course }) => course === entry.course) === entry);
}

/** All but the recent ones, the best on each course, and the one to continue at each place. */
export function surplus(entries: readonly Entry[]): Entry[] {
  const best = bestRuns(entries);
  const waits = (entry: Entry): boolean =>
    toContinue(entries.filter(({ place }) => place === entry.place)) === entry;
  return entries.slice(RECENT_RUNS).filter((entry) => !best.includes(entry) && !waits(entry));
}
