import { Random } from '../../../../../sim/state/Random';
import { TICKS_PER_SECOND, toTicks } from '../../../../../sim/state/ticks';
import { drawCard } from '../../drawCard';
import type { Keyword } from '../cardSchema';
import { cardOf, type Copy, type World } from '../model';
import { factorOf } from '../tally';

// How cards move between the draw pile, the hand and the discards.

/** The most curses that one fight can have in its piles. */
const MOST_CURSES = 20;

function has(world: World, copy: Copy, keyword: Keyword): boolean {
  return cardOf(world, copy).keywords?.includes(keyword) ?? false;
}

export function draw(world: World): boolean {
  const reshuffles = world.data.drawPile.length === 0;
  const drew = drawCard(world);
  if (drew && reshuffles) world.notify('reshuffled');
  return drew;
}

/** It rests before it can be drawn again, so no loop of cards can go round without time passing. */
export function putInDiscards({ data, tuning }: World, copy: Copy): void {
  data.discards.push({ ...copy, restsUntil: data.tick + toTicks(tuning.hand.restSeconds) });
}

export function exhaust(world: World, copy: Copy): void {
  world.emit({ type: 'exhausted', copy });
  world.notify('exhausted');
}

/** On top of the draw pile, for this fight only. */
export function addCurses(world: World, count: number): void {
  const { data, curse } = world;
  const held = [...data.drawPile, ...data.hand, ...data.discards].filter(({ card }) => card === curse).length;
  for (let added = 0; added < Math.min(count, MOST_CURSES - held); added++)
    data.drawPile.push({ id: data.nextId++, card: curse, upgraded: false });
  world.emit({ type: 'cursed' });
}

/** Every card whose structure is not standing, with the Opening ones on top. */
export function shuffleDeck(world: World): void {
  const { data } = world;
  const free = data.deck.filter(({ id }) => !data.structures.some(({ copy }) => copy.id === id));
  data.drawPile = Random.resume(data.luck.deck, (random) => random.shuffled(free))
    .map((copy) => ({ ...copy }))
    .sort((a, b) => Number(has(world, a, 'opening')) - Number(has(world, b, 'opening')));
}

/** For a new wave. Only Retain cards stay. */
export function dealHand(world: World): void {
  const { data, tuning } = world;
  data.discards.push(...data.hand.filter((copy) => !has(world, copy, 'retain')));
  data.hand = data.hand.filter((copy) => has(world, copy, 'retain'));
  for (let dealt = 0; dealt < tuning.hand.max; dealt++) draw(world);
  data.charge.draw = 0;
}

export function gainEnergy({ data, tuning }: World, amount: number): void {
  data.energy = Math.min(tuning.energy.max, data.energy + amount);
}

/** While the hand is full, the draw timer stays full and the draw waits. */
export function rechargeEnergyAndDraw(world: World): void {
  const { data, tuning } = world;
  const { charge } = data;
  gainEnergy(world, (tuning.energy.perSecond * factorOf(data, 'energyRate')) / TICKS_PER_SECOND);
  charge.draw = Math.min(
    1,
    charge.draw + factorOf(data, 'drawRate') / (tuning.hand.drawSeconds * TICKS_PER_SECOND),
  );
  // Without the epsilon, rounding error would delay some draws by a tick.
  if (charge.draw > 1 - 1e-9 && draw(world)) charge.draw = 0;
}
