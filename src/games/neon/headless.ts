import { packOf } from '../../sim/levels/level';
import type { Baseline, Rules } from '../../sim/state/Rules';
import { createBot } from './bots/bots';
import { createOneRuleBot } from './bots/oneRule';
import { TOWERS } from './content/roster';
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
  levels: packOf(LEVEL_FORMAT, 'original', ORIGINAL_LEVELS),
  balancedLevels: ['downtown-normal'],
  createState: (setup) => new NeonState(setup),
  createBot,
  marks: { wave: 'wave', life: 'lives' },
  topStars: 3,
  starsForWin: ({ data, setup }) => starsFor(setup.tuning, data.lives),
  scoreOf: ({ data, wavesCleared }) => 1e7 * wavesCleared + 1e4 * data.lives + data.kills,
  baselines: [
    ...TOWERS.map(({ id }): Baseline<NeonState, NeonCommand> => ({
      name: `only-${id}`,
      createBot: (state, profile) => createBot(state, profile, id),
    })),
    { name: 'one-rule', createBot: createOneRuleBot },
  ],
  variants: [
    ...TOWERS.map(({ id }) => ({ name: `no-${id}`, changes: [`towers.${id}.available=false`] })),
    { name: 'no-upgrades', changes: ['maxUpgrades=0'] },
  ],
  figures: [
    { name: 'wave', kind: 'median', of: ({ data }) => data.wavesStarted },
    { name: 'lives', kind: 'mean', of: ({ data }) => data.lives },
    { name: 'towers', kind: 'median', of: ({ data }) => data.towers.length },
    { name: 'minutes', kind: 'median', of: ({ data }) => data.tick / 3600 },
  ],
};
