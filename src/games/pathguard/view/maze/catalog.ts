import type { LevelCatalog } from '../../../../shell/session/LevelCatalog';
import { mazeRules } from '../../mazeRules';
import { MAP_PAGE } from '../../modes';
import type { MazeState } from '../../rules/maze/MazeState';
import type { MazeSetup } from '../../rules/maze/setup';
import { RESULT_TEXT } from '../resultText';

export const CATALOG: LevelCatalog<MazeSetup, MazeState> = {
  rules: mazeRules,
  resultText: RESULT_TEXT,
  pages: [MAP_PAGE],
  // The campaign's waves are authored, so only bots read its seeds.
  seeds: { endless: 'random' },
  defaultLevel: (campaign) => campaign.firstUnwon('campaign')?.id,
  scoreOf: ({ wave, lives }) => 10_000 * Number(wave) + Number(lives),
  recordsOf: ({ data, setup }): Record<string, number> =>
    setup.endless ? { wavesCleared: data.wave - 1 } : {},
};
