import { leakMishap, LEAKS } from '../../sim/bots/leaks';
import { packOf } from '../../sim/levels/level';
import type { Rules } from '../../sim/state/Rules';
import { BASELINES, createBot, VARIANTS } from './bots/baselines';
import { MISSIONS, TWISTS } from './levels/campaign/campaign';
import { LEVEL_FORMAT } from './levels/format';
import { ORIGINAL_LEVELS } from './levels/original';
import { commandSchema, type NeonCommand } from './rules/model';
import { NeonState } from './rules/NeonState';
import type { NeonSetup } from './rules/setup';
import { starsFor } from './rules/tuning';

export const neonRules: Rules<NeonSetup, NeonCommand, NeonState> = {
  id: 'neon',
  version: 1,
  ...LEVEL_FORMAT,
  commandSchema,
  levels: [
    ...packOf(LEVEL_FORMAT, 'original', ORIGINAL_LEVELS),
    ...packOf(LEVEL_FORMAT, 'campaign', MISSIONS),
    ...packOf(LEVEL_FORMAT, 'extra', TWISTS),
  ],
  balancedLevels: ['downtown-normal'],
  createState: (setup) => new NeonState(setup),
  createBot,
  marks: { wave: 'wave', life: 'lives' },
  lossMap: LEAKS,
  review: { money: 'credits', mishap: leakMishap, wentEndless: ({ data }) => data.mission?.endless ?? false },
  topStars: 3,
  starsForWin: ({ data, setup }) => starsFor(setup.tuning, data.lives),
  scoreOf: ({ data, wavesCleared }) => 1e7 * wavesCleared + 1e4 * data.lives + data.kills,
  baselines: BASELINES,
  variants: VARIANTS,
  figures: [
    { name: 'wave', kind: 'median', of: ({ data }) => data.wavesStarted },
    { name: 'lives', kind: 'mean', of: ({ data }) => data.lives },
    { name: 'towers', kind: 'median', of: ({ data }) => data.towers.length },
    { name: 'minutes', kind: 'median', of: ({ data }) => data.tick / 3600 },
  ],
};
