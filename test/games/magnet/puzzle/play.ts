import { PUZZLE_FORMAT } from '../../../../src/games/magnet/levels/puzzle/format';
import { levelsOf } from '../../../../src/games/magnet/levels/puzzle/writing';
import { setupProblems } from '../../../../src/games/magnet/rules/puzzle/problems';
import { PuzzleState } from '../../../../src/games/magnet/rules/puzzle/PuzzleState';
import { createSetup } from '../../../../src/sim/levels/level';

export * from '../../../../src/games/magnet/levels/puzzle/writing';
export * from '../../../stepping';

export const NO_FRICTION = { friction: { rolling: 0, linear: 0, square: 0 } };

export function documentWith(parts, tuning = {}) {
  const [level] = levelsOf('garden', [{ name: 'Test', medals: { seconds: 10, presses: 2 }, parts }]);
  return { ...level, tuning };
}

/** It keeps its events. */
export function newPuzzle(parts, tuning = {}) {
  const setup = createSetup(PUZZLE_FORMAT, documentWith(parts, tuning), 1);
  expect(setupProblems(setup)).toEqual([]);
  const state = new PuzzleState(setup);
  state.keepEvents();
  return state;
}

export const hold = (state, x, y) => state.apply({ type: state.data.holding ? 'move' : 'press', x, y });
export const letGo = (state) => state.apply({ type: 'cancel' });

/** Starts the clock with no force on anything. */
export function start(state) {
  hold(state, 0, 0);
  letGo(state);
  return state;
}

/** Starts the clock, and sets a ball rolling out of its dead end. */
export function launch(state, speed, ball = 0) {
  start(state).data.balls[ball].speed = -speed;
  return state;
}

/** The ball's square and height, such as "3,4,0". */
export function placeOf({ data }, ball = 0) {
  const { x, y, z } = data.balls[ball];
  return [x, y, z].map((value) => Math.round(value) + 0).join();
}

export const eventsOf = (state, type) =>
  state
    .drainEvents()
    .map(({ event }) => event)
    .filter((event) => event.type === type);
