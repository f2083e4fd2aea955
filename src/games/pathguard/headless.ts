import { leakMishap, LEAKS } from '../../sim/bots/leaks';
import { joinRules } from '../../sim/state/joinRules';
import type { Figure, Rules } from '../../sim/state/Rules';
import { mazeRules } from './mazeRules';
import { isMaze } from './modes';
import { roadRules } from './roadRules';
import type { MazeState } from './rules/maze/MazeState';
import type { PathguardState } from './rules/PathguardState';

const FIGURES: Figure<PathguardState | MazeState, unknown>[] = [
  ...(roadRules.figures as Figure<PathguardState | MazeState, unknown>[]),
  { name: 'lives', kind: 'mean', of: ({ data }) => data.lives },
  { name: 'minutes', kind: 'median', of: ({ data }) => data.tick / 3600 },
];

/** The road and the maze as one game. */
export const pathguardRules: Rules = {
  ...joinRules(roadRules, mazeRules, isMaze),
  figures: FIGURES,
  lossMap: LEAKS,
  review: { money: 'coins', mishap: leakMishap },
};
