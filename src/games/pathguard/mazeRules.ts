import { packOf } from '../../sim/levels/level';
import type { Rules } from '../../sim/state/Rules';
import { BASELINES, VARIANTS } from './bots/maze/baselines';
import { createPlanner } from './bots/maze/planner';
import { ENDLESS } from './levels/maze/endless';
import { FEN } from './levels/maze/fen';
import { MAZE_FORMAT } from './levels/maze/format';
import { MEADOW } from './levels/maze/meadow';
import { PEAK } from './levels/maze/peak';
import { MazeState } from './rules/maze/MazeState';
import { commandSchema, type MazeCommand } from './rules/maze/model';
import type { MazeSetup } from './rules/maze/setup';

/** The campaign and Endless. */
export const mazeRules: Rules<MazeSetup, MazeCommand, MazeState> = {
  id: 'pathguard',
  version: 1,
  ...MAZE_FORMAT,
  commandSchema,
  levels: [
    ...packOf(MAZE_FORMAT, 'campaign', [...MEADOW, ...FEN, ...PEAK]),
    ...packOf(MAZE_FORMAT, 'extra', [ENDLESS]),
  ],
  createState: (setup) => new MazeState(setup),
  createBot: createPlanner,
  topStars: 3,
  starsForWin: ({ data: { lives }, setup: { tuning } }) =>
    lives === tuning.startingLives ? 3 : 2 * lives >= tuning.startingLives ? 2 : 1,
  scoreOf: ({ data }) => 1e6 * data.wave + 1000 * data.lives + data.kills,
  isEndless: ({ endless }) => endless !== undefined,
  marks: { wave: 'wave', life: 'lives' },
  baselines: BASELINES,
  variants: VARIANTS,
  figures: [],
};
