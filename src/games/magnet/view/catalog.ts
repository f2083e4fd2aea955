import type { Figures } from '../../../shell/campaign/results';
import type { LevelCatalog } from '../../../shell/session/LevelCatalog';
import { t } from '../../../sim/text';
import { railRules } from '../railRules';
import type { MagnetState } from '../rules/MagnetState';
import type { MagnetSetup } from '../rules/setup';
import { RESULT_TEXT } from './resultText';

export const MENUS = ['title', 'levels', 'help', 'completed'] as const;
export type Menu = (typeof MENUS)[number];

export const CATALOG: LevelCatalog<MagnetSetup, MagnetState> = {
  rules: railRules,
  resultText: RESULT_TEXT,
  pages: MENUS,
  front: 'title',
  // The last level is the most striking.
  backdropLevel: '10',
  hasFinale: true,
  /** The completion screen has to be earned, and once it is, no way out of the level misses it. */
  redirect(page, campaign) {
    if (page === 'completed') return campaign.firstUnwon('original') && 'levels';
    return campaign.finaleDue ? 'completed' : undefined;
  },
  titleOf: (name, { level }) => t('Level {number}: {name}', { number: level.number, name }),
  scoreOf: ({ seconds }) => -Number(seconds),
  recordsOf: (state): Figures =>
    state.data.outcome === 'won' ? { ticks: state.data.timerTicks, score: state.summary().score } : {},
};
