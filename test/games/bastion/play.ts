import { setupOf } from '../../levels';
import { BastionState } from '../../../src/games/bastion/rules/BastionState';
import { stepUntil } from '../../stepping';

export * from '../../stepping';

/** A game at toughness 1 that keeps its events. `edit` changes its own copy of the setup. */
export function newGame(edit = undefined, seed = 1) {
  const setup = JSON.parse(JSON.stringify(setupOf('bastion', 'siege', seed)));
  setup.tuning.toughness = 1;
  edit?.(setup);
  const state = new BastionState(setup);
  state.keepEvents();
  return state;
}

/** Wave 1 with only these `[kind, x, y]` on the field, each with 1,000 health, and no cards in hand. */
export function facing(foes, edit = undefined) {
  const state = newGame((setup) => {
    for (const enemy of Object.values(setup.tuning.enemies)) enemy.health = 1000;
    Object.assign(setup.tuning.hand, { opening: 0, drawSeconds: 60 });
    setup.tuning.rage.afterSeconds = 600;
    edit?.(setup);
  });
  state.apply({ type: 'start' });
  state.data.arrivals = foes.map(([kind, x, y]) => ({ kind, x, y, tick: 0 })).reverse();
  state.step();
  return state;
}

export const unarmed = ({ tuning: { stats } }) => (stats.meleeDamage.base = stats.rangedDamage.base = 0);
export const rooted = ({ tuning }) =>
  Object.values(tuning.enemies).forEach((enemy) => (enemy.cellsPerSecond = 0));

/** Deals a card into the hand with the energy for it, and plays it. */
export function playCard(state, id, aim = {}) {
  const { data, setup } = state;
  data.hand.unshift({ id: data.nextId++, type: setup.tuning.cards.findIndex((card) => card.id === id) });
  data.energy = 5;
  return state.apply({ type: 'play', slot: 0, ...aim });
}

export const wounds = (state) => state.data.enemies.map(({ health, fullHealth }) => fullHealth - health);

/** Clears the field, so that the wave ends. */
export function winWave(state) {
  Object.assign(state.data, { arrivals: [], enemies: [], bolts: [] });
  stepUntil(state, () => state.data.phase !== 'fight' || state.data.outcome !== 'playing');
}
