import type { LevelCatalog } from '../../../../shell/session/LevelCatalog';
import { byKind } from '../../../../sim/state/byKind';
import { longRules } from '../../longRules';
import { CAMPAIGN_PAGE } from '../../modes';
import type { LongState } from '../../rules/long/LongState';
import { KEEP_LOOKS } from '../../rules/long/looks';
import type { LongSetup } from '../../rules/long/setup';
import { RESULT_TEXT } from '../resultText';

export const CATALOG: LevelCatalog<LongSetup, LongState> = {
  rules: longRules,
  resultText: RESULT_TEXT,
  pages: [CAMPAIGN_PAGE],
  seeds: byKind(
    longRules.levels.map(({ id }) => id),
    () => 'random',
  ),
  // A win with any keep opens the next rank for all three.
  groupSize: KEEP_LOOKS.length,
  openAhead: { campaign: 1 },
  defaultLevel: (campaign) => campaign.firstUnwon('campaign')?.id,
  scoreOf: ({ act, stop, health }) => 100_000 * Number(act) + 1000 * Number(stop) + Number(health),
  // The handbook holds what has been found.
  medalsOf: ({ data }) => data.found,
  recordsOf: ({ stopsPassed }) => ({ stops: stopsPassed }),
};
