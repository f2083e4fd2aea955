import * as v from 'valibot';
import { summarySchema } from '../../sim/replay/record';
import { LABELS } from '../../sim/state/Run';

const text = v.pipe(v.string(), v.maxLength(200));
const figuresSchema = v.record(v.string(), v.number());

/** What the library knows of a run without opening it. The optional fields are absent in stored data 1. */
export const entrySchema = v.object({
  version: v.literal(1),
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  game: text,
  level: v.optional(text),
  /** What follows the game's id in the level's address, if anything does. */
  place: v.optional(text),
  seed: v.number(),
  seedChosen: v.optional(v.boolean()),
  /** From a counter that all tabs share. The run that was played last has the highest. */
  order: v.optional(v.pipe(v.number(), v.safeInteger())),
  /** Milliseconds since 1970, by the device's clock, which may be wrong. */
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  /** The level's revision, and whether the run is on earlier rules or an earlier revision than its release had. */
  revision: v.optional(v.number()),
  outdated: v.optional(v.boolean()),
  /** The level's title. */
  course: text,
  result: text,
  /** Higher is better, among runs on one level. */
  score: v.number(),
  summary: summarySchema,
  labels: v.array(v.picklist(LABELS)),
  /** The level's records before this run and when it was saved, so that a resumed run knows which of them it set. */
  bests: v.optional(v.object({ before: figuresSchema, after: figuresSchema })),
  /** A `left` run was restarted or replaced. Only stored data 1 has `guest`, for a run begun from someone else's. */
  standing: v.picklist(['open', 'left', 'guest']),
});
export type StoredEntry = v.InferOutput<typeof entrySchema>;
export type Entry = StoredEntry & { level: string };

const RECENT_RUNS = 12;

export function newRunId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 10)}`;
}

/** Entries with no `order` are older than all that have one, and only among themselves does the clock decide. */
export function newestFirst(a: StoredEntry, b: StoredEntry): number {
  return (b.order ?? 0) - (a.order ?? 0) || b.savedAt - a.savedAt;
}

export function isUnfinished({ summary }: StoredEntry): boolean {
  return summary.outcome === 'playing';
}

export function isResumable(entry: StoredEntry): boolean {
  return isUnfinished(entry) && entry.standing !== 'left';
}

function sameLevel(a: Entry, b: Entry): boolean {
  return a.game === b.game && a.level === b.level;
}

// The functions below take entries with the newest first.

/**
 * Each level's unfinished run: the one last played there, unless that is over or was left. Given a seed, only runs
 * with that seed count. A `guest` never displaced the player's own run, so it counts only where there is none.
 */
export function unfinishedRuns(entries: readonly Entry[], seed?: number): Entry[] {
  const counted = entries.filter((entry) => entry.seed === (seed ?? entry.seed));
  return counted.filter((entry) => {
    const here = counted.filter((other) => sameLevel(other, entry));
    const latest = [here.find(({ standing }) => standing !== 'guest'), here[0]];
    return latest.find((candidate) => candidate && isResumable(candidate)) === entry;
  });
}

export function bestRuns(entries: readonly Entry[]): Entry[] {
  const counted = entries.filter(
    (entry) => !isUnfinished(entry) && entry.labels.length === 0 && !entry.outdated,
  );
  const ranked = counted
    .toReversed()
    .sort((a, b) => (b.revision ?? 1) - (a.revision ?? 1) || b.score - a.score);
  return ranked.filter((entry) => ranked.find((other) => sameLevel(other, entry)) === entry);
}

/** Of one game's runs, all but the recent ones, the best on each level, and those that were neither finished nor left. */
export function surplus(entries: readonly Entry[]): Entry[] {
  const best = bestRuns(entries);
  return entries.slice(RECENT_RUNS).filter((entry) => !best.includes(entry) && !isResumable(entry));
}
