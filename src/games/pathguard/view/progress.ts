import * as v from 'valibot';
import type { StoredFormat } from '../../../platform/storage/LocalStore';
import { dateOfSeed } from '../../../shell/app/routes';
import type { Progress } from '../../../shell/session/LevelCatalog';
import type { Mode, PathguardSetup } from '../rules/setup';

const wave = v.pipe(v.number(), v.integer(), v.minValue(0));
const schema = v.object({
  version: v.literal(1),
  classic: wave,
  /** By seed, since each is a different board. */
  challenge: v.record(v.pipe(v.string(), v.digits()), wave),
});

/** The highest wave that the player has reached. 0 is none yet. */
export type BestWaves = v.InferOutput<typeof schema>;

export const BEST_WAVES: StoredFormat<BestWaves> = {
  key: 'pathguard.best.pathguard',
  title: 'Pathguard TD results',
  schema,
  initial: { version: 1, classic: 0, challenge: {} },
};

type Board = Pick<PathguardSetup, 'mode' | 'seed'>;

export function bestWave(best: BestWaves, { mode, seed }: Board): number {
  return mode === 'classic' ? best.classic : (best.challenge[seed] ?? 0);
}

export function withWaveReached(best: BestWaves, board: Board, reached: number): BestWaves {
  const higher = Math.max(reached, bestWave(best, board));
  if (board.mode === 'classic') return { ...best, classic: higher };
  return { ...best, challenge: { ...best.challenge, [board.seed]: higher } };
}

export const MODE_NAMES: Record<Mode, string> = { classic: 'Classic', challenge: 'Challenge' };

/** A daily seed is shown as its date. */
export function describeSeed(seed: number): string {
  return (
    dateOfSeed(seed)?.toLocaleDateString('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' }) ??
    `#${seed}`
  );
}

export const PROGRESS: Progress<BestWaves> = {
  format: BEST_WAVES,
  merge: (own, other) =>
    Object.entries(other.challenge).reduce(
      (best, [seed, reached]) => withWaveReached(best, { mode: 'challenge', seed: Number(seed) }, reached),
      withWaveReached(own, { mode: 'classic', seed: 0 }, other.classic),
    ),
  describe: ({ classic, challenge }) => {
    const reached = Math.max(classic, ...Object.values(challenge));
    return reached > 0 ? `Best: wave ${reached}` : '';
  },
  describeRun: ({ wave }) => `Wave ${wave}`,
  levelAtBareAddress: () => 'classic',
};
