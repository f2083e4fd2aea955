import type { LevelCatalog } from '../../../shell/session/LevelCatalog';
import { roadRules } from '../roadRules';
import type { PathguardState } from '../rules/PathguardState';
import type { PathguardSetup } from '../rules/setup';
import { RESULT_TEXT } from './resultText';

export const CATALOG: LevelCatalog<PathguardSetup, PathguardState> = {
  rules: roadRules,
  resultText: RESULT_TEXT,
  front: 'classic',
  seeds: { challenge: 'daily' },
  scoreOf: ({ wave }) => Number(wave),
  recordsOf: ({ data }) => ({ wave: data.wave > 1 || data.waveActive ? data.wave : 0 }),
};
