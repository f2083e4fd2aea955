import * as v from 'valibot';
import type { StoredFormat } from '../../../platform/storage/LocalStore';
import type { Progress } from '../../../shell/session/LevelCatalog';
import { wholeIn } from '../../../sim/levels/schemas';
import { TICKS_PER_SECOND, toTicks } from '../../../sim/state/ticks';
import { plural } from '../../../ui/text/plural';
import { LEVELS } from '../levels/levels';
import type { Level } from '../rules/setup';

const count = wholeIn(0, Number.MAX_SAFE_INTEGER);
const levelNumber = v.pipe(v.string(), v.digits());
const resultSchema = v.object({ stars: wholeIn(1, 3), ticks: count, score: count });
const schema = v.object({
  version: v.literal(1),
  levels: v.record(levelNumber, resultSchema),
  /** The most stars from a rewound win, which sets no best time or score. */
  rewoundStars: v.optional(v.record(levelNumber, wholeIn(1, 3))),
  /** From the win that leaves no level without a star, until the completion screen has been shown. */
  finaleDue: v.optional(v.boolean()),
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

export function starsOn({ levels, rewoundStars }: Bests, level: number): number {
  return Math.max(levels[level]?.stars ?? 0, rewoundStars?.[level] ?? 0);
}

export function withRewoundStars(bests: Bests, level: number, stars: number): Bests {
  if (stars <= starsOn(bests, level)) return bests;
  return { ...bests, rewoundStars: { ...bests.rewoundStars, [level]: stars } };
}

export function totalStars(bests: Bests): number {
  return LEVELS.reduce((sum, { number }) => sum + starsOn(bests, number), 0);
}

/** Undefined once every level has a star. */
export function firstUnfinished(bests: Bests): Level | undefined {
  return LEVELS.find(({ number }) => starsOn(bests, number) === 0);
}

/** Rounded up, so that a time which missed par never reads as par. */
export function formatTime(ticks: number, decimals: 1 | 2): string {
  const scale = 10 ** decimals;
  return `${(Math.ceil((ticks * scale) / TICKS_PER_SECOND) / scale).toFixed(decimals)}s`;
}

/** What the library calls a level. */
export function levelTitle({ number, name }: Level): string {
  return `Level ${number}: ${name}`;
}

export const PROGRESS: Progress<Bests> = {
  format: BESTS,
  merge(own, { levels, rewoundStars = {} }) {
    let bests = own;
    for (const [level, stars] of Object.entries(rewoundStars))
      bests = withRewoundStars(bests, Number(level), stars);
    for (const [level, result] of Object.entries(levels)) bests = withResult(bests, Number(level), result);
    return bests;
  },
  describe: (bests) => (totalStars(bests) > 0 ? `${totalStars(bests)} of ${MAX_STARS} stars` : ''),
  describeRun: ({ outcome, seconds, stars }) =>
    outcome === 'won'
      ? `${formatTime(Math.round(toTicks(Number(seconds))), 2)}, ${plural(Number(stars), 'star')}`
      : 'Unfinished',
};
