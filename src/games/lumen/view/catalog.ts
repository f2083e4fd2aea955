import type { LevelCatalog } from '../../../shell/session/LevelCatalog';
import { lumenRules } from '../headless';
import type { LumenState } from '../rules/LumenState';
import { NIGHTS, type LumenSetup } from '../rules/setup';
import { NIGHT_NAMES } from './looks';
import { latestOpen, PROGRESS, withDawn, type Dawns } from './progress';

export const CATALOG: LevelCatalog<LumenSetup, LumenState, Dawns> = {
  rules: lumenRules,
  progress: PROGRESS,
  seeds: Object.fromEntries(NIGHTS.map((night) => [night, 'random'])),
  defaultLevel: (dawns) => String(Math.min(NIGHTS.length, latestOpen(dawns))),
  isLocked: (level, dawns) => Number(level) > latestOpen(dawns),
  levelOf: ({ night }) => String(night),
  titleOf: ({ night }) => `${NIGHT_NAMES[night - 1]} night`,
  scoreOf: ({ districts, burned }) => 1000 * Number(districts) + Number(burned),
  // The districts kept are a night's stars, so there is no record beside them.
  bestOn: () => ({}),
  withResult: (dawns, { data, setup }) =>
    data.outcome === 'won' ? withDawn(dawns, setup.night, data.districts) : dawns,
};
