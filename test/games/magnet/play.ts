import { setupOf } from '../../levels';
import { magnetRules } from '../../../src/games/magnet/headless';
import { ORIGINAL_LEVELS as LEVELS } from '../../../src/games/magnet/levels/original';
import { MagnetState } from '../../../src/games/magnet/rules/MagnetState';
import { createSetup } from '../../../src/sim/levels/level';
import { Run } from '../../../src/sim/state/Run';

export * from '../../stepping';

export const NO_FRICTION = { friction: { rolling: 0, linear: 0, square: 0 } };

/** A long, level, straight rail, unless `level` says otherwise. It keeps its events. */
export function newGame(level = {}, tuning = {}) {
  const setup = createSetup(magnetRules, { ...LEVELS[0], path: 'U40', ...level }, 1);
  const state = new MagnetState({ ...setup, tuning: { ...setup.tuning, ...tuning } });
  state.keepEvents();
  return state;
}

export const newRun = (number, seed = 1) => new Run(magnetRules, setupOf('magnet', number, seed));

export const press = (state, x, y) => state.apply({ type: 'press', x, y });

export function tap(state, x, y) {
  press(state, x, y);
  state.apply({ type: 'release' });
}

/** One tick with the magnet held this far along the rail from the ball. */
export function lead(state, cells = 0.9) {
  const at = state.rail.locate(state.data.ball.distance + cells, { x: 0, y: 0 });
  // Past the hole, or a magnet would steady the ball just short of it.
  if (state.data.ball.distance + cells > state.rail.length) {
    const heading = state.rail.headingAt(state.rail.length);
    Object.assign(at, { x: at.x + heading.x / 2, y: at.y + heading.y / 2 });
  }
  state.apply({ type: state.data.holding ? 'move' : 'press', ...at });
  state.step();
}

export function leadUntil(state, done) {
  while (!done()) {
    if (state.data.tick > 60_000) throw new Error('It never happened.');
    lead(state);
  }
}
