import type { Point } from '../../../sim/geometry/Route';
import type { Frozen } from '../../../sim/state/GameState';
import type { BastionState } from '../rules/BastionState';
import { fromTower } from '../rules/crowd';
import { isCaught } from '../rules/damage';
import type { Enemy } from '../rules/model';
import type { Boost, Card, Effect, Stat } from '../rules/tuning';

// Estimates a card's value for the bots, from its text and the visible enemies. All values are in points of damage.

/** The estimated enemies hit per melee swing, allowing for the time when none is in reach. */
const ENEMIES_PER_SWING = 2;
const BLOWS_TAKEN_PER_SECOND = 0.7;

/** The damage that the tower would deal in a second with one stat raised. */
function output(state: BastionState, { stat: raised, amount }: Pick<Boost, 'stat' | 'amount'>): number {
  const stat = (name: Stat): number =>
    Math.min(state.stat(name) + (name === raised ? amount : 0), state.setup.tuning.stats[name].max);
  const melee = stat('meleeDamage') * stat('meleeRate') * ENEMIES_PER_SWING;
  const ranged = stat('rangedDamage') * stat('rangedRate') * stat('arrows') * (1 + 0.7 * stat('fireRadius'));
  const aimedShare = state.deck.filter((copy) => state.cardOf(copy).radius > 0).length / state.deck.length;
  const cards = 55 * aimedShare * stat('power') + 60 * stat('energyRate');
  return (
    (melee + ranged) * stat('sharpness') + stat('thorns') * BLOWS_TAKEN_PER_SECOND + 6 * stat('leech') + cards
  );
}

function sumOver(enemies: readonly Frozen<Enemy>[], worth: (enemy: Frozen<Enemy>) => number): number {
  // Enemies that are near the tower or already attacking it count for more.
  return enemies.reduce(
    (sum, enemy) => sum + worth(enemy) * (enemy.windUp > 0 || fromTower(enemy) < 3 ? 1.3 : 1),
    0,
  );
}

function effectWorth(state: BastionState, effect: Effect, caught: readonly Frozen<Enemy>[]): number {
  const { data, setup } = state;
  const { tower, energy } = setup.tuning;
  const left = data.arrivals.length + data.enemies.length;
  const secondsLeft = Math.min(40, left * 0.8);
  const toughness = setup.waves[data.wave - 1]?.toughness ?? 1;
  const dealt = (damage: number): number => sumOver(caught, ({ health }) => Math.min(health, damage));
  switch (effect.type) {
    case 'boost':
      return (output(state, effect) - output(state, { ...effect, amount: 0 })) * secondsLeft;
    case 'repair':
      return Math.min(effect.amount, tower.health - data.health) * 7 * toughness;
    case 'barrier':
      return Math.min(effect.amount, tower.maxBarrier - data.barrier, secondsLeft * 2) * 2.5 * toughness;
    case 'energy':
      return Math.min(effect.amount, energy.max - data.energy) * 60;
    case 'draw':
      return 25 * toughness;
    case 'blast':
      return dealt(effect.damage * state.stat('power'));
    case 'stun':
      return sumOver(caught, ({ stunTicks, windUp, mass }) =>
        stunTicks > 0 ? 0 : effect.seconds * toughness * (windUp > 0 ? 3 : 0.5) * Math.sqrt(mass),
      );
    case 'tar':
      return dealt(effect.damagePerSecond * state.stat('power') * effect.seconds * 0.7);
    case 'hook':
      return dealt(effect.hits * state.stat('meleeDamage') * state.stat('sharpness'));
    case 'storm':
      return dealt(effect.arrows * state.stat('rangedDamage') * state.stat('sharpness'));
  }
}

export function worthOf(state: BastionState, { effects, radius }: Card, { x, y }: Readonly<Point>): number {
  const reach = radius || state.setup.tuning.tower.bowshot;
  const caught = state.data.enemies.filter((enemy) => isCaught(enemy, x, y, reach));
  return effects.reduce((sum, effect) => sum + effectWorth(state, effect, caught), 0);
}
