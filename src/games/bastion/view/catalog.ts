import type { LevelCatalog } from '../../../shell/session/LevelCatalog';
import type { BastionState } from '../rules/BastionState';
import type { BastionSetup } from '../rules/setup';
import { shortRules } from '../shortRules';
import { RESULT_TEXT } from './resultText';

export const CATALOG: LevelCatalog<BastionSetup, BastionState> = {
  rules: shortRules,
  resultText: RESULT_TEXT,
  front: 'siege',
  seeds: { siege: 'random' },
  scoreOf: ({ wave, health }) => Number(wave) + Number(health),
  recordsOf: ({ data, wavesCleared }) => ({
    wavesCleared,
    health: data.outcome === 'won' ? Math.ceil(data.health) : 0,
  }),
};
