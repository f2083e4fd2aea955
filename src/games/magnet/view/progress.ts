import * as v from 'valibot';
import type { StoredFormat } from '../../../platform/storage/LocalStore';
import type { Progress } from '../../../shell/game';
import { wholeIn } from '../../../sim/levels/schemas';
import { TICKS_PER_SECOND } from '../../../sim/state/ticks';
import { LEVELS } from '../levels/levels';
import type { Level } from '../rules/setup';

const count = wholeIn(0, Number.MAX_SAFE_INTEGER);
const resultSchema = v.object({ stars: wholeIn(1, 3), ticks: count, score: count });
const schema = v.object({
  version: v.literal(1),
  levels: v.record(v.pipe(v.string(), v.digits()), resultSchema),
});

export type Result = v.InferOutput<typeof resultSchema>;
/** By level number. Each of a level's three bests may come from a different run. */
export type Bests = v.InferOutput<typeof schema>;

export const BESTS: StoredFormat<Bests> = {
  key: 'pathguard.best.magnet',
  title: 'Magnet Mayhem results',
  schema,
  initial: { version: 1, levels: {} },
};

export const MAX_STARS = 3 * LEVELS.length;

export function withResult(bests: Bests, level: number, result: Result): Bests {
  const old = bests.levels[level] ?? result;
  const best = {
    stars: Math.max(old.stars, result.stars),
    ticks: Math.min(old.ticks, result.ticks),
    score: Math.max(old.score, result.score),
  };
  return { ...bests, levels: { ...bests.levels, [level]: best } };
}

export function totalStars({ levels }: Bests): number {
  return LEVELS.reduce((sum, { number }) => sum + (levels[number]?.stars ?? 0), 0);
}

/** Undefined once every level has a star. */
export function firstUnfinished({ levels }: Bests): Level | undefined {
  return LEVELS.find(({ number }) => !levels[number]);
}

/** Rounded up, so that a time which missed par never reads as par. */
export function formatTime(ticks: number, decimals: 1 | 2): string {
  const scale = 10 ** decimals;
  return `${(Math.ceil((ticks * scale) / TICKS_PER_SECOND) / scale).toFixed(decimals)}s`;
}

/** What the library calls a level. */
export function courseName({ number, name }: Level): string {
  return `Level ${number}: ${name}`;
}

export const PROGRESS: Progress<Bests> = {
  format: BESTS,
  merge: (own, other) =>
    Object.entries(other.levels).reduce(
      (bests, [level, result]) => withResult(bests, Number(level), result),
      own,
    ),
  describe: (bests) => (totalStars(bests) > 0 ? `${totalStars(bests)} of ${MAX_STARS} stars` : ''),
};
