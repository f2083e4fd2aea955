import type { LevelCatalog } from '../../../shell/session/LevelCatalog';
import { lumenRules } from '../headless';
import type { LumenState } from '../rules/LumenState';
import type { LumenSetup } from '../rules/setup';
import { RESULT_TEXT } from './resultText';

export const CATALOG: LevelCatalog<LumenSetup, LumenState> = {
  rules: lumenRules,
  resultText: RESULT_TEXT,
  seeds: Object.fromEntries(lumenRules.levels.map(({ id }) => [id, 'random'])),
  openAhead: { original: 1 },
  defaultLevel: (campaign) =>
    campaign
      .levels('original')
      .findLast(({ locked }, index, nights) => !locked && (index === 0 || nights[index - 1]?.stars))?.id,
  scoreOf: ({ districts, burned }) => 1000 * Number(districts) + Number(burned),
  // The districts kept are a night's stars, so there is no record beside them.
  recordsOf: () => ({}),
};
