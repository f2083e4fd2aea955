import { packOf } from '../../sim/levels/level';
import type { Rules } from '../../sim/state/Rules';
import { BASELINES } from './bots/puzzle/baselines';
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
  baselines: BASELINES,
  figures: [
    { name: 'seconds', kind: 'median', of: (state) => state.summary().seconds },
    { name: 'pushes', kind: 'median', of: ({ data }) => data.pushes },
    { name: 'falls', kind: 'mean', of: ({ data }) => data.falls },
  ],
};
