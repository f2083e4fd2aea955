import type { Baseline } from '../../../../sim/state/Rules';
import type { MagnetCommand } from '../../rules/model';
import { Course } from '../../rules/puzzle/Course';
import type { PuzzleState } from '../../rules/puzzle/PuzzleState';
import type { Piece, PuzzleSetup } from '../../rules/puzzle/setup';
import { createOneRuleBot } from './oneRule';
import { createPlanner, type Style } from './planner';
import type { Beliefs } from './Player';

type PuzzleBaseline = Baseline<PuzzleState, MagnetCommand, PuzzleSetup>;

function planner(name: string, style: Partial<Style>): PuzzleBaseline {
  return { name, createBot: (state, profile) => createPlanner(state, profile, style) };
}

/** An expert that plans as if a piece did nothing, which is how an obstacle is banned. */
function unaware(
  name: string,
  kind: Piece['kind'],
  beliefsOf: (state: PuzzleState) => Beliefs,
): PuzzleBaseline {
  return {
    name: `unaware-of-${name}`,
    appliesTo: ({ pieces }) => pieces.some((piece) => piece.kind === kind),
    createBot: (state, profile) => createPlanner(state, profile, {}, beliefsOf(state)),
  };
}

export const BASELINES: readonly PuzzleBaseline[] = [
  planner('pull-only', { technique: 'hold' }),
  planner('tap-only', { technique: 'tap' }),
  { name: 'one-rule', createBot: createOneRuleBot },
  // These two play for the other medals.
  planner('few-presses', { secondsPerPress: 4 }),
  planner('all-gems', { wantsGems: true }),
  unaware('belts', 'belt', ({ course, tuning }) => ({ course, tuning: { ...tuning, beltGrip: 0 } })),
  unaware('lead', 'screen', ({ setup: { rails, pieces }, tuning }) => ({
    course: new Course({ rails, pieces: pieces.filter(({ kind }) => kind !== 'screen') }),
    tuning,
  })),
];
