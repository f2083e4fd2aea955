import * as v from 'valibot';
import type { Level } from '../../sim/levels/level';
import type { Baseline, Rules } from '../../sim/state/Rules';
import { mazeRules } from './mazeRules';
import { isMaze } from './modes';
import { roadRules } from './roadRules';
import type { MazeState } from './rules/maze/MazeState';
import type { MazeCommand } from './rules/maze/model';
import type { MazeSetup } from './rules/maze/setup';
import type { PathguardState } from './rules/PathguardState';
import type { PathguardSetup } from './rules/setup';

type Setup = PathguardSetup | MazeSetup;
type State = PathguardState | MazeState;
type EitherRules = Rules<Setup, MazeCommand, State>;

/** For a level or a setup, checked or not. */
function rulesFor(subject: unknown): EitherRules {
  return isMaze(subject) ? mazeRules : roadRules;
}

function baseline(name: string): Baseline<State, MazeCommand, Setup> {
  const own = (setup: Setup): Baseline<State, MazeCommand, Setup> | undefined =>
    rulesFor(setup).baselines.find((candidate) => candidate.name === name);
  return {
    name,
    appliesTo: (setup) => own(setup) !== undefined && (own(setup)?.appliesTo?.(setup) ?? true),
    createBot: (state, profile) => (own(state.setup) ?? rulesFor(state.setup)).createBot(state, profile),
  };
}

/** Both ways to play as one game, for the command line and the worker. The page loads only the one that it shows. */
export const pathguardRules: EitherRules = {
  ...(roadRules as EitherRules),
  levelSchema: v.lazy((level) => rulesFor(level).levelSchema),
  setupSchema: v.lazy((setup) => rulesFor(setup).setupSchema),
  // The maze's commands include the road's.
  commandSchema: mazeRules.commandSchema,
  levels: [...roadRules.levels, ...mazeRules.levels] as Level<Setup>[],
  resolve: (level, seed) => rulesFor(level).resolve(level, seed),
  setupProblems: (setup) => rulesFor(setup).setupProblems(setup),
  levelProblems: (setup, level) => rulesFor(setup).levelProblems(setup, level),
  createState: (setup, version) => rulesFor(setup).createState(setup, version),
  createBot: (state, profile) => rulesFor(state.setup).createBot(state, profile),
  starsForWin: (state) => rulesFor(state.setup).starsForWin(state),
  isEndless: (setup) => rulesFor(setup).isEndless?.(setup) ?? false,
  baselines: [...new Set([...roadRules.baselines, ...mazeRules.baselines].map(({ name }) => name))].map(
    baseline,
  ),
  variants: mazeRules.variants?.map((variant) => ({
    name: variant.name,
    changesFor: (setup) => (setup.mode === 'maze' && variant.changesFor?.(setup)) || [],
  })),
  figures: [
    ...(roadRules as EitherRules).figures,
    { name: 'lives', kind: 'mean', of: ({ data }) => data.lives },
    { name: 'minutes', kind: 'median', of: ({ data }) => data.tick / 3600 },
  ],
};
