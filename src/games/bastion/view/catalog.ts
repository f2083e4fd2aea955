import type { LevelCatalog } from '../../../shell/session/LevelCatalog';
import { bastionRules } from '../headless';
import type { BastionState } from '../rules/BastionState';
import type { BastionSetup } from '../rules/setup';
import { beats, better, PROGRESS, resultOf, type Best } from './progress';

export const CATALOG: LevelCatalog<BastionSetup, BastionState, Best> = {
  rules: bastionRules,
  progress: PROGRESS,
  front: 'siege',
  seeds: { siege: 'random' },
  defaultLevel: () => 'siege',
  levelOf: () => 'siege',
  titleOf: () => 'The siege',
  scoreOf: ({ wave, health }) => Number(wave) + Number(health),
  bestOn: ({ wavesCleared, health }) => ({ wavesCleared, health }),
  withResult(best, state, setsRecords) {
    const result = resultOf(state);
    return setsRecords && beats(result, best) ? better(best, result) : best;
  },
};
