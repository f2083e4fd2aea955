import { packOf } from '../../sim/levels/level';
import type { Rules } from '../../sim/state/Rules';
import { createOneRuleBot } from './bots/puzzle/oneRule';
import { createPlanner } from './bots/puzzle/planner';
import { BATH } from './levels/puzzle/bath';
import { PUZZLE_FORMAT } from './levels/puzzle/format';
import { GARDEN } from './levels/puzzle/garden';
import { WORKS } from './levels/puzzle/works';
import { commandSchema, supersedes, type MagnetCommand } from './rules/model';
import { PuzzleState } from './rules/puzzle/PuzzleState';
import type { PuzzleSetup } from './rules/puzzle/setup';

/** The campaign's three worlds. */
export const puzzleRules: Rules<PuzzleSetup, MagnetCommand, PuzzleState> = {
  id: 'magnet',
  version: 1,
  ...PUZZLE_FORMAT,
  commandSchema,
  levels: packOf(PUZZLE_FORMAT, 'campaign', [...GARDEN, ...BATH, ...WORKS]),
  createState: (setup) => new PuzzleState(setup),
  createBot: createPlanner,
  // The player sees medals. To shared code, the one for time is the top result.
  topStars: 3,
  starsForWin: ({ medals }) => (medals.includes('time') ? 3 : 1),
  scoreOf: ({ data }) => -data.timerTicks,
  supersedes,
  baselines: [
    {
      name: 'pull-only',
      createBot: (state, profile) => createPlanner(state, profile, { technique: 'hold' }),
    },
    { name: 'tap-only', createBot: (state, profile) => createPlanner(state, profile, { technique: 'tap' }) },
    { name: 'one-rule', createBot: createOneRuleBot },
    {
      name: 'few-presses',
      createBot: (state, profile) => createPlanner(state, profile, { secondsPerPress: 4 }),
    },
    { name: 'all-gems', createBot: (state, profile) => createPlanner(state, profile, { wantsGems: true }) },
  ],
  figures: [
    { name: 'seconds', kind: 'median', of: (state) => state.summary().seconds },
    { name: 'pushes', kind: 'median', of: ({ data }) => data.pushes },
    { name: 'falls', kind: 'mean', of: ({ data }) => data.falls },
  ],
};
