import type { LevelCatalog } from '../../../shell/session/LevelCatalog';
import { lumenRules } from '../headless';
import type { LumenState } from '../rules/LumenState';
import type { LumenSetup } from '../rules/setup';
import { RESULT_TEXT } from './resultText';

export const MAP_PAGE = 'campaign';
export const ENDING_PAGE = 'ending';

export const CATALOG: LevelCatalog<LumenSetup, LumenState> = {
  rules: lumenRules,
  resultText: RESULT_TEXT,
  pages: [MAP_PAGE, ENDING_PAGE],
  redirect: (page, campaign) =>
    page === ENDING_PAGE && !campaign.levels('campaign').at(-1)?.stars ? MAP_PAGE : undefined,
  // The campaign's arrivals are authored, so only bots read its seeds.
  seeds: Object.fromEntries(
    lumenRules.levels.filter(({ pack }) => pack === 'original').map(({ id }) => [id, 'random']),
  ),
  openAhead: { original: 1 },
  defaultLevel: (campaign) =>
    campaign
      .levels('original')
      .findLast(({ locked }, index, nights) => !locked && (index === 0 || nights[index - 1]?.stars))?.id,
  scoreOf: ({ districts, burned }) => 1000 * Number(districts) + Number(burned),
  // The districts kept are a night's stars, so there is no record beside them.
  recordsOf: () => ({}),
};
