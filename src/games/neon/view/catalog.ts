import type { LevelCatalog } from '../../../shell/session/LevelCatalog';
import { neonRules } from '../headless';
import { MISSIONS, TWISTS } from '../levels/campaign/campaign';
import type { NeonState } from '../rules/NeonState';
import type { NeonSetup } from '../rules/setup';
import { RESULT_TEXT } from './resultText';

export const TRACKS_PAGE = 'tracks';
export const MAP_PAGE = 'campaign';

export const CATALOG: LevelCatalog<NeonSetup, NeonState> = {
  rules: neonRules,
  resultText: RESULT_TEXT,
  pages: [TRACKS_PAGE, MAP_PAGE],
  front: TRACKS_PAGE,
  openedBy: (id) => MISSIONS[TWISTS.findIndex((twist) => twist.id === id)]?.id,
  scoreOf: ({ wave, lives }) => Number(wave) + Number(lives),
  recordsOf: ({ data, wavesCleared }) => ({ wavesCleared, lives: data.outcome === 'won' ? data.lives : 0 }),
};
