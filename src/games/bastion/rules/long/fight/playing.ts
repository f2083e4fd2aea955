import { aimOf, isLasting } from '../cardSchema';
import { cardOf, type Copy, type LongCommand, type Refusal, type World } from '../model';
import { sectorAt } from '../sectors';
import { tallyOf } from '../tally';
import { perform, victimsOf } from './actions';
import { build, structureAt } from './building';
import { draw, exhaust, gainEnergy, putInDiscards } from './piles';
import { removeDead } from './spawning';
import { gatherListeners } from './triggers';

type Play = Extract<LongCommand, { type: 'play' }>;

export function checkPlay(world: World, { slot, x, y }: Play): Refusal | undefined {
  const { data, arenaRadius, acts } = world;
  const copy = data.hand[slot];
  if (!copy) return 'noCard';
  const card = cardOf(world, copy);
  const aim = aimOf(card);
  if (data.energy < card.cost) return 'notEnoughEnergy';
  if (!aim) return undefined;
  if (x === undefined || y === undefined) return 'needsAim';
  if (x * x + y * y > arenaRadius * arenaRadius) return 'outOfBounds';
  const sector = sectorAt({ x, y });
  if (card.structure)
    return card.structure.plot === 'trap' && acts[data.act]?.ground[sector] === 'bog' ? 'tooSoft' : undefined;
  if (aim === 'one' && victimsOf(world, card, { x, y }).length === 0) return 'needsEnemy';
  const topples = card.effects.some(({ type }) => type === 'topple');
  return topples && !structureAt(data, sector, 'building') ? 'needsBuilding' : undefined;
}

export function playCard(world: World, { slot, x = 0, y = 0 }: Play): void {
  const { data, tuning } = world;
  const [copy] = data.hand.splice(slot, 1) as [Copy];
  const card = cardOf(world, copy);
  const tally = tallyOf(world, copy.card);
  const { interrupts } = data;
  data.energy -= card.cost;
  data.cardsPlayed++;
  tally.uses++;
  world.emit({ type: 'played', copy, x, y });

  if (card.structure) build(world, copy, card.structure, sectorAt({ x, y }));
  else if (!card.trigger) perform(world, card, { source: copy.card, at: { x, y } });
  const refund = data.interrupts > interrupts ? Math.min(card.cost, tuning.energy.refund) : 0;
  if (refund > 0) {
    tally.energy += refund;
    gainEnergy(world, refund);
    world.emit({ type: 'aided', effect: 'energy', amount: refund });
  }
  world.notify('played');

  if (isLasting(card)) {
    data.lasting.push(copy);
    gatherListeners(world);
  } else if (card.keywords?.includes('exhaust')) exhaust(world, copy);
  else if (!card.structure) putInDiscards(world, copy);
  removeDead(world);
}

export function checkDiscard({ data, tuning }: World, slot: number): Refusal | undefined {
  if (!data.hand[slot]) return 'noCard';
  return data.energy < tuning.energy.discardCost ? 'notEnoughEnergy' : undefined;
}

/** Discards a card and draws another at once. */
export function discardCard(world: World, slot: number): void {
  const { data, tuning } = world;
  const [copy] = data.hand.splice(slot, 1) as [Copy];
  data.energy -= tuning.energy.discardCost;
  putInDiscards(world, copy);
  world.emit({ type: 'discarded', copy });
  draw(world);
  world.notify('discarded');
  removeDead(world);
}
