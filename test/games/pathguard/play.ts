import { setupOf } from '../../levels';
import { PathguardState } from '../../../src/games/pathguard/rules/PathguardState';
import { stepUntil } from '../../stepping';

export * from '../../stepping';

/** A game that keeps its events, with parts of its tuning or its route replaced. */
export function newGame({
  mode = 'classic',
  seed = 1,
  route = undefined,
  tower = {},
  shot = {},
  waves = {},
  ...rest
} = {}) {
  const setup = setupOf('pathguard', mode, seed);
  const { tuning, board } = setup;
  const state = new PathguardState({
    ...setup,
    board: { ...board, route: route ?? board.route },
    tuning: {
      ...tuning,
      ...rest,
      tower: { ...tuning.tower, ...tower },
      shot: { ...tuning.shot, ...shot },
      waves: { ...tuning.waves, ...waves },
    },
  });
  state.keepEvents();
  return state;
}

/** A wave figure that is the same in every wave. */
export const always = (base) => ({ base, perWave: 0 });

export const build = (state, x, y) => state.apply({ type: 'build', x, y });
export const sell = (state, x, y) => state.apply({ type: 'sell', x, y });
export const startWave = (state) => state.apply({ type: 'startWave' });

export function playWave(state) {
  startWave(state);
  stepUntil(state, () => !state.data.waveActive || state.data.outcome !== 'playing');
}
