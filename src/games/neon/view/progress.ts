import * as v from 'valibot';
import type { StoredFormat } from '../../../platform/storage/LocalStore';
import type { Progress } from '../../../shell/game';
import { wholeIn } from '../../../sim/levels/schemas';
import { plural } from '../../../ui/text/plural';

const resultSchema = v.object({
  wavesCleared: wholeIn(0, 1000),
  /** Left at the victory. 0 until there is one. */
  lives: wholeIn(0, 1000),
});
const schema = v.object({ version: v.literal(1), missions: v.record(v.string(), resultSchema) });

export type Result = v.InferOutput<typeof resultSchema>;
export type Bests = v.InferOutput<typeof schema>;

export const BESTS: StoredFormat<Bests> = {
  key: 'pathguard.best.neon',
  title: 'Neon Siege results',
  schema,
  initial: { version: 1, missions: {} },
};

export function beats(result: Result, best: Result | undefined): boolean {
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

export function describeResult(result: Result): string {
  if (result.lives > 0) return `Won, ${plural(result.lives, 'life', 'lives')} left`;
  return `Cleared wave ${result.wavesCleared}`;
}

export const PROGRESS: Progress<Bests> = {
  format: BESTS,
  merge: (own, other) =>
    Object.entries(other.missions).reduce(
      (bests, [mission, result]) => withResult(bests, mission, result),
      own,
    ),
  describe: ({ missions }) => {
    const results = Object.values(missions);
    const won = results.filter(({ lives }) => lives > 0).length;
    if (results.length === 0) return '';
    return won > 0
      ? `${plural(won, 'mission')} won, ${plural(
          results.reduce((sum, result) => sum + starsFor(result), 0),
          'star',
        )}`
      : `Best: wave ${Math.max(...results.map(({ wavesCleared }) => wavesCleared))}`;
  },
};
