import * as v from 'valibot';
import { wholeIn } from '../../sim/levels/schemas';

const figuresSchema = v.record(v.string(), v.pipe(v.number(), v.finite()));

/** Records by name. Less is better for `ticks`, which is a time, and more is better for all others. */
export type Figures = Readonly<Record<string, number>>;

const levelResultSchema = v.object({
  /** The most that any win has earned, on any revision. */
  stars: wholeIn(0, 100),
  /** For a game that has them. Like stars they outlast a revision, and each may come from a different run. */
  medals: v.optional(v.array(v.string())),
  /** The revision of the level that the records were set on. */
  revision: wholeIn(1, 1_000_000),
  /** Each may come from a different run. */
  records: figuresSchema,
  /** In place of `records`, for a level where each seed is a different board. */
  bySeed: v.record(v.pipe(v.string(), v.digits()), figuresSchema),
});
export type LevelResult = v.InferOutput<typeof levelResultSchema>;

/** One game's results, by level id. */
export const resultsSchema = v.record(v.string(), levelResultSchema);
export type Results = Readonly<Record<string, LevelResult>>;

export const NO_RESULT: LevelResult = { stars: 0, revision: 1, records: {}, bySeed: {} };

function isBetter(name: string, value: number, best: number | undefined): boolean {
  return name === 'ticks' ? value < (best ?? Infinity) : value > (best ?? 0);
}

/** Whether any of the figures is a new record. */
export function beats(figures: Figures, records: Figures): boolean {
  return Object.entries(figures).some(([name, value]) => isBetter(name, value, records[name]));
}

export function mergeByKey<Value>(
  own: Readonly<Record<string, Value>>,
  other: Readonly<Record<string, Value>>,
  merge: (own: Value, other: Value, key: string) => Value,
): Record<string, Value> {
  const merged = new Map(Object.entries(own));
  for (const [key, value] of Object.entries(other)) {
    const known = merged.get(key);
    merged.set(key, known === undefined ? value : merge(known, value, key));
  }
  return Object.fromEntries(merged);
}

function mergeRecords(own: Figures, other: Figures): Figures {
  return mergeByKey(own, other, (best, value, name) => (isBetter(name, value, best) ? value : best));
}

/** Stars and medals are always kept. Records from an earlier revision give way to those from a later one. */
function mergeLevel(own: LevelResult, other: LevelResult): LevelResult {
  const medals = [...new Set([...(own.medals ?? []), ...(other.medals ?? [])])].sort();
  const kept = { stars: Math.max(own.stars, other.stars), ...(medals.length > 0 && { medals }) };
  if (own.revision !== other.revision) return { ...(own.revision > other.revision ? own : other), ...kept };
  return {
    ...kept,
    revision: own.revision,
    records: mergeRecords(own.records, other.records),
    bySeed: mergeByKey(own.bySeed, other.bySeed, mergeRecords),
  };
}

/** It keeps the better of everything, so merging the same results twice changes nothing. */
export function mergeResults(own: Results, other: Results): Results {
  return mergeByKey(own, other, mergeLevel);
}

export function totalStars(results: Results): number {
  return Object.values(results).reduce((sum, { stars }) => sum + stars, 0);
}

export function levelsWon(results: Results): number {
  return Object.values(results).filter(({ stars }) => stars > 0).length;
}

/** The highest value of one record, on any level and seed. */
export function highest(results: Results, name: string): number {
  const all = Object.values(results).flatMap(({ records, bySeed }) => [records, ...Object.values(bySeed)]);
  return all.reduce((most, records) => Math.max(most, records[name] ?? 0), 0);
}
