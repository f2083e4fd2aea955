import { joinRules } from '../../sim/state/joinRules';
import type { Rules } from '../../sim/state/Rules';
import { isPuzzle } from './modes';
import { puzzleRules } from './puzzleRules';
import { railRules } from './railRules';

/** The first ten levels and the puzzles as one game. */
export const magnetRules: Rules = joinRules(railRules, puzzleRules, isPuzzle);
