import type { Figures } from '../../../../shell/campaign/results';
import type { LevelCatalog } from '../../../../shell/session/LevelCatalog';
import { WORLDS_PAGE } from '../../modes';
import { puzzleRules } from '../../puzzleRules';
import type { PuzzleState } from '../../rules/puzzle/PuzzleState';
import type { PuzzleSetup } from '../../rules/puzzle/setup';
import { RESULT_TEXT } from '../resultText';

export const CATALOG: LevelCatalog<PuzzleSetup, PuzzleState> = {
  rules: puzzleRules,
  resultText: RESULT_TEXT,
  pages: [WORLDS_PAGE],
  defaultLevel: (campaign) => campaign.firstUnwon('campaign')?.id,
  scoreOf: ({ seconds }) => -Number(seconds),
  medalsOf: ({ medals }) => medals,
  recordsOf: ({ data }): Figures => (data.outcome === 'won' ? { ticks: data.timerTicks } : {}),
};
