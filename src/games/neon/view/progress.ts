import * as v from 'valibot';
import type { StoredFormat } from '../../../platform/storage/LocalStore';
import type { Progress } from '../../../shell/session/LevelCatalog';
import { wholeIn } from '../../../sim/levels/schemas';
import { plural } from '../../../ui/text/plural';
import type { NeonState } from '../rules/NeonState';

const resultSchema = v.object({
  wavesCleared: wholeIn(0, 1000),
  /** Left at the victory. 0 until there is one. */
  lives: wholeIn(0, 1000),
});
const schema = v.object({
  version: v.literal(1),
  missions: v.record(v.string(), resultSchema),
  /** By mission: the most stars from a rewound win, which sets no record. */
  rewoundStars: v.optional(v.record(v.string(), wholeIn(1, 3))),
});

export type Result = v.InferOutput<typeof resultSchema>;
export type Bests = v.InferOutput<typeof schema>;

export const BESTS: StoredFormat<Bests> = {
  key: 'pathguard.best.neon',
  title: 'Neon Siege results',
  schema,
  initial: { version: 1, missions: {} },
};

export function resultOf({ data }: NeonState): Result {
  const { outcome, lives, wavesStarted, openWaves } = data;
  return { wavesCleared: (openWaves[0] ?? wavesStarted + 1) - 1, lives: outcome === 'won' ? lives : 0 };
}

export function beats(result: Result, best: Partial<Result> | undefined): boolean {
  return result.lives > (best?.lives ?? 0) || result.wavesCleared > (best?.wavesCleared ?? 0);
}

export function withResult(bests: Bests, mission: string, result: Result): Bests {
  if (!beats(result, bests.missions[mission])) return bests;
  const { wavesCleared = 0, lives = 0 } = bests.missions[mission] ?? {};
  const best = {
    wavesCleared: Math.max(wavesCleared, result.wavesCleared),
    lives: Math.max(lives, result.lives),
  };
  return { ...bests, missions: { ...bests.missions, [mission]: best } };
}

/** The lives that a victory must keep for its first, second and third star. */
export const STAR_LIVES = [1, 10, 18];

export function starsFor(result: Result | undefined): number {
  return STAR_LIVES.filter((lives) => (result?.lives ?? 0) >= lives).length;
}

export function starsOn({ missions, rewoundStars }: Bests, mission: string): number {
  return Math.max(starsFor(missions[mission]), rewoundStars?.[mission] ?? 0);
}

export function withRewoundStars(bests: Bests, mission: string, stars: number): Bests {
  if (stars <= starsOn(bests, mission)) return bests;
  return { ...bests, rewoundStars: { ...bests.rewoundStars, [mission]: stars } };
}

export function describeResult(result: Result): string {
  if (result.lives > 0) return `Won, ${plural(result.lives, 'life', 'lives')} left`;
  return `Cleared wave ${result.wavesCleared}`;
}

export const PROGRESS: Progress<Bests> = {
  format: BESTS,
  merge(own, { missions, rewoundStars = {} }) {
    let bests = own;
    for (const [mission, stars] of Object.entries(rewoundStars))
      bests = withRewoundStars(bests, mission, stars);
    for (const [mission, result] of Object.entries(missions)) bests = withResult(bests, mission, result);
    return bests;
  },
  describe(bests) {
    const played = Object.keys({ ...bests.missions, ...bests.rewoundStars });
    const stars = played.map((mission) => starsOn(bests, mission)).filter(Boolean);
    const waves = Object.values(bests.missions).map(({ wavesCleared }) => wavesCleared);
    if (stars.length === 0) return waves.length > 0 ? `Best: wave ${Math.max(...waves)}` : '';
    const total = stars.reduce((sum, count) => sum + count);
    return `${plural(stars.length, 'mission')} won, ${plural(total, 'star')}`;
  },
  describeRun: ({ outcome, wave, lives }) =>
    outcome === 'won'
      ? `Won, ${plural(Number(lives), 'life', 'lives')} left`
      : `Wave ${Math.max(1, Number(wave))}`,
};
