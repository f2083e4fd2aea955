import { packOf } from '../../sim/levels/level';
import type { Rules } from '../../sim/state/Rules';
import { createBot } from './bots/bots';
import { createOneRuleBot } from './bots/oneRule';
import { LEVEL_FORMAT } from './levels/format';
import { ORIGINAL_LEVELS } from './levels/original';
import { MagnetState } from './rules/MagnetState';
import { commandSchema, supersedes, type MagnetCommand } from './rules/model';
import type { MagnetSetup } from './rules/setup';

/** The first ten levels, each of which is one rail. */
export const railRules: Rules<MagnetSetup, MagnetCommand, MagnetState> = {
  id: 'magnet',
  version: 1,
  ...LEVEL_FORMAT,
  commandSchema,
  levels: packOf(LEVEL_FORMAT, 'original', ORIGINAL_LEVELS),
  createState: (setup) => new MagnetState(setup),
  createBot,
  topStars: 3,
  starsForWin: (state) => state.summary().stars,
  scoreOf: ({ data }) => (data.outcome === 'won' ? -data.timerTicks : data.ball.distance),
  supersedes,
  baselines: [
    { name: 'pull-only', createBot: (state, profile) => createBot(state, profile, { pushesBelowSpeed: 0 }) },
    { name: 'one-rule', createBot: createOneRuleBot },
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
