import type { Rules } from '../../sim/state/Rules';
import { createBot } from './bots/bots';
import { LEVELS } from './levels/levels';
import { MagnetState } from './rules/MagnetState';
import { commandSchema, type MagnetCommand } from './rules/model';
import { createSetup, setupSchema, type MagnetSetup } from './rules/setup';

export const magnetRules: Rules<MagnetSetup, MagnetCommand, MagnetState> = {
  id: 'magnet',
  version: 1,
  setupSchema,
  commandSchema,
  levels: LEVELS.map((level) => ({
    name: String(level.number),
    createSetup: (seed) => createSetup(level, seed),
  })),
  createState: (setup) => new MagnetState(setup),
  createBot,
  baselines: [
    { name: 'pull-only', createBot: (state, profile) => createBot(state, profile, { pushesBelowSpeed: 0 }) },
  ],
  figures: [
    { name: 'seconds', kind: 'median', of: (state) => state.summary().seconds },
    {
      name: 'shareOfPar',
      kind: 'median',
      of: (state) => state.summary().seconds / state.setup.level.parSeconds,
    },
    { name: 'pushes', kind: 'median', of: (state) => state.data.pushes },
    { name: 'stars', kind: 'mean', of: (state) => state.summary().stars },
    { name: 'threeStarRate', kind: 'mean', of: (state) => Number(state.summary().stars === 3) },
  ],
};
