import type { LevelCatalog } from '../../../shell/session/LevelCatalog';
import { magnetRules } from '../headless';
import { FIRST_LEVEL, LEVELS } from '../levels/levels';
import type { MagnetState } from '../rules/MagnetState';
import type { MagnetSetup } from '../rules/setup';
import { firstUnfinished, levelTitle, PROGRESS, withResult, withRewoundStars, type Bests } from './progress';

export const MENUS = ['title', 'levels', 'help', 'completed'] as const;
export type Menu = (typeof MENUS)[number];

export const CATALOG: LevelCatalog<MagnetSetup, MagnetState, Bests> = {
  rules: magnetRules,
  progress: PROGRESS,
  pages: MENUS,
  front: 'title',
  // The last level is the most striking.
  backdropLevel: String(LEVELS.length),
  defaultLevel: () => String(FIRST_LEVEL.number),
  /** The completion screen has to be earned, and once it is, no way out of the level misses it. */
  redirect(page, bests) {
    if (page === 'completed') return firstUnfinished(bests) && 'levels';
    return bests.finaleDue ? 'completed' : undefined;
  },
  levelOf: ({ level }) => String(level.number),
  titleOf: ({ level }) => levelTitle(level),
  scoreOf: ({ seconds }) => -Number(seconds),
  bestOn: ({ levels }, { level }) => ({ ...levels[level.number] }),
  withResult(before, state, setsRecords) {
    if (state.data.outcome !== 'won') return before;
    const { level, stars, score } = state.summary();
    const after = setsRecords
      ? withResult(before, level, { stars, score, ticks: state.data.timerTicks })
      : withRewoundStars(before, level, stars);
    return firstUnfinished(before) && !firstUnfinished(after) ? { ...after, finaleDue: true } : after;
  },
};
