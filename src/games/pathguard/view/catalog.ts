import type { LevelCatalog } from '../../../shell/session/LevelCatalog';
import { pathguardRules } from '../headless';
import type { PathguardState } from '../rules/PathguardState';
import type { PathguardSetup } from '../rules/setup';
import { bestWave, MODE_NAMES, PROGRESS, withWaveReached, type BestWaves } from './progress';

export const CATALOG: LevelCatalog<PathguardSetup, PathguardState, BestWaves> = {
  rules: pathguardRules,
  progress: PROGRESS,
  front: 'classic',
  seeds: { challenge: 'daily' },
  defaultLevel: () => 'classic',
  levelOf: ({ mode }) => mode,
  titleOf: ({ mode }) => MODE_NAMES[mode],
  scoreOf: ({ wave }) => Number(wave),
  bestOn: (best, setup) => ({ wave: bestWave(best, setup) }),
  withResult(best, { data, setup }, setsRecords) {
    const reached = data.wave > 1 || data.waveActive ? data.wave : 0;
    return setsRecords && reached > bestWave(best, setup) ? withWaveReached(best, setup, reached) : best;
  },
};
