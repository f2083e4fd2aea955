import { setupOf } from '../../levels';
import { NeonState } from '../../../src/games/neon/rules/NeonState';
import { allCells, cellsThrough } from '../../../src/sim/geometry/board';

export * from '../../stepping';

const BOARD = { columns: 21, rows: 9 };
/** A straight road of 20 cells along row 0, with a plot on every other cell. */
const STRAIGHT = {
  ...BOARD,
  route: cellsThrough([
    { x: 0, y: 0 },
    { x: 20, y: 0 },
  ]),
  plots: allCells(BOARD).filter(({ y }) => y > 0 && y < 8),
};

export const group = (count, kind, gapSeconds = 0, delaySeconds = 0) => ({
  count,
  kind,
  gapSeconds,
  delaySeconds,
});
export const wave = (...groups) => ({ toughness: 1, bonus: 25, groups });

/** A game on the straight road at toughness 1, with ample credits. `edit` changes its own copy of the tuning. */
export function newGame(waves, edit = undefined) {
  const setup = setupOf('neon', 'downtown-normal');
  const tuning = { ...JSON.parse(JSON.stringify(setup.tuning)), toughness: 1, startingCredits: 10_000 };
  edit?.(tuning);
  const state = new NeonState({ ...setup, track: STRAIGHT, waves, tuning });
  state.keepEvents();
  return state;
}

/** Makes a kind of enemy all but stand still at the gate, with this much health. */
export const parked = (kind, health) => (tuning) =>
  Object.assign(tuning.enemies[kind], { health, cellsPerSecond: 1e-9 });

export function build(state, kind, x, y, tier = 0) {
  const refusal = state.apply({ type: 'build', kind, x, y });
  for (let step = 0; step < tier; step++) state.apply({ type: 'upgrade', x, y });
  return refusal;
}

export const startWave = (state) => state.apply({ type: 'startWave' });
export const wounds = (state) => state.data.enemies.map(({ health, fullHealth }) => fullHealth - health);

/** Stands the enemies at these distances along the road. */
export function lineUp(state, ...distances) {
  state.data.enemies.forEach((enemy, index) =>
    Object.assign(enemy, { distance: distances[index], x: distances[index] }),
  );
}
