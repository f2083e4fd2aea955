import type { AnyState } from '../../sim/state/GameState';
import { joinRules } from '../../sim/state/joinRules';
import type { LossMap, ReviewRules, Rules } from '../../sim/state/Rules';
import { toSeconds } from '../../sim/state/ticks';
import PUZZLE_RUNS from './levels/authorRuns/campaign.json';
import type { AuthorRuns } from './levels/authorRuns/format';
import RAIL_RUNS from './levels/authorRuns/original.json';
import { isPuzzle, isPuzzleRun } from './modes';
import { puzzleRules } from './puzzleRules';
import { railRules } from './railRules';
import type { MagnetState } from './rules/MagnetState';
import type { MagnetEvent } from './rules/model';
import type { PuzzleEvent } from './rules/puzzle/model';
import type { PuzzleState } from './rules/puzzle/PuzzleState';

/** Where a ball fell or, on one rail, ran into a gate. */
const MISHAPS: LossMap<MagnetState | PuzzleState, MagnetEvent | PuzzleEvent> = {
  blame(event, { data }) {
    if ('ball' in data) return event.type === 'bounced' ? data.ball : undefined;
    return event.type === 'fell' && !event.lands ? data.balls[event.ball] : undefined;
  },
};

const REVIEW: ReviewRules<AnyState, MagnetEvent | PuzzleEvent> = {
  isRace: true,
  mishap: (event) =>
    event.type === 'bounced' || (event.type === 'fell' && !event.lands)
      ? { cause: event.type, amount: 1 }
      : undefined,
  authorSeconds(level) {
    const run = ({ ...RAIL_RUNS, ...PUZZLE_RUNS } as AuthorRuns)[level];
    return run && toSeconds(run.ticks);
  },
};

const QUICK_SECONDS = 8;
const SECONDS_TO_HARDEST = 28;

/** Bots solve nearly every puzzle, and its medals are the author's own choice. So the time that they need counts instead. */
function easeOfWin(state: AnyState): number | undefined {
  const summary = state.summary();
  const ease = 1 - (Number(summary.seconds) - QUICK_SECONDS) / SECONDS_TO_HARDEST;
  return isPuzzleRun(summary) ? Math.min(1, Math.max(0.15, ease)) : undefined;
}

/** The first ten levels and the puzzles as one game. */
export const magnetRules: Rules = {
  ...joinRules(railRules, puzzleRules, isPuzzle),
  lossMap: MISHAPS,
  review: REVIEW,
  ratedSeconds: 150,
  easeOfWin,
};
