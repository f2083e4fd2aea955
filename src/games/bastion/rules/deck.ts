import { TICKS_PER_SECOND, toTicks } from '../../../sim/state/ticks';
import { removeDeadEnemies, gainEnergy } from './damage';
import { drawCard } from './drawCard';
import { applyEffect } from './effects';
import type { BastionCommand, Copy, Refusal, World } from './model';
import { statOf } from './stats';
import type { Card, Tuning } from './tuning';

type Play = Extract<BastionCommand, { type: 'play' }>;

export function cardOf({ cards }: Tuning, { type }: Pick<Copy, 'type'>): Card {
  return cards[type] as Card;
}

/** Regenerates energy and advances the draw timer. While the hand is full, the timer stays full and the draw waits. */
export function rechargeEnergyAndDraw(world: World): void {
  const { data, tuning } = world;
  const { charge } = data;
  gainEnergy(world, statOf(world, 'energyRate') / TICKS_PER_SECOND);
  charge.draw = Math.min(1, charge.draw + 1 / (tuning.hand.drawSeconds * TICKS_PER_SECOND));
  // Without the epsilon, rounding error would delay some draws by a tick.
  if (charge.draw < 1 - 1e-9 || data.hand.length >= tuning.hand.max) return;
  // A draw that finds only resting cards waits for one.
  if (drawCard(world) || data.discards.length === 0) charge.draw = 0;
}

export function checkPlay({ data, tuning, arenaRadius }: World, { slot, x, y }: Play): Refusal | undefined {
  const copy = data.hand[slot];
  if (!copy) return 'noCard';
  const { cost, radius } = cardOf(tuning, copy);
  if (data.energy < cost) return 'notEnoughEnergy';
  if (radius === 0) return undefined;
  if (x === undefined || y === undefined) return 'needsAim';
  return x * x + y * y > arenaRadius * arenaRadius ? 'outOfBounds' : undefined;
}

function spend({ data, tuning }: World, slot: number, energy: number): Copy {
  const [copy] = data.hand.splice(slot, 1) as [Copy];
  data.energy -= energy;
  const { restSeconds } = tuning.hand;
  data.discards.push(restSeconds > 0 ? { ...copy, restsUntil: data.tick + toTicks(restSeconds) } : copy);
  return copy;
}

export function playCard(world: World, { slot, x = 0, y = 0 }: Play): void {
  const { cost, effects, radius } = cardOf(world.tuning, world.data.hand[slot] as Copy);
  world.emit({ type: 'played', copy: spend(world, slot, cost), x, y });
  world.data.cardsPlayed++;
  for (const effect of effects) applyEffect(world, effect, { x, y }, radius);
  removeDeadEnemies(world);
}

export function checkDiscard({ data, tuning }: World, slot: number): Refusal | undefined {
  if (!data.hand[slot]) return 'noCard';
  return data.energy < tuning.energy.discardCost ? 'notEnoughEnergy' : undefined;
}

/** Discards a card and draws a replacement at once. */
export function discardCard(world: World, slot: number): void {
  world.emit({ type: 'discarded', copy: spend(world, slot, world.tuning.energy.discardCost) });
  drawCard(world);
}
