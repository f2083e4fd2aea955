import { packOf } from '../../sim/levels/level';
import type { Rules } from '../../sim/state/Rules';
import { createBot } from './bots/bots';
import { LEVEL_FORMAT } from './levels/format';
import { ORIGINAL_LEVELS } from './levels/original';
import { commandSchema, type PathguardCommand } from './rules/model';
import { PathguardState } from './rules/PathguardState';
import type { PathguardSetup } from './rules/setup';

/** Classic and Challenge. */
export const roadRules: Rules<PathguardSetup, PathguardCommand, PathguardState> = {
  id: 'pathguard',
  version: 1,
  ...LEVEL_FORMAT,
  commandSchema,
  levels: packOf(LEVEL_FORMAT, 'original', ORIGINAL_LEVELS),
  createState: (setup) => new PathguardState(setup),
  createBot,
  topStars: 3,
  starsForWin: () => 3,
  scoreOf: ({ data }) => 1e6 * data.wave + 1000 * data.lives + data.kills,
  isEndless: ({ tuning }) => tuning.waves.last === 0,
  marks: { wave: 'wave', life: 'lives' },
  baselines: [
    { name: 'random', createBot: (state, profile) => createBot(state, { ...profile, randomShare: 1 }) },
    // Building where the most road is in range is all that the expert does.
    { name: 'one-rule', createBot },
  ],
  figures: [
    { name: 'wave', kind: 'median', of: ({ data }) => data.wave },
    { name: 'meanWave', kind: 'mean', of: ({ data }) => data.wave },
    { name: 'towers', kind: 'median', of: ({ data }) => data.towers.length },
  ],
};
