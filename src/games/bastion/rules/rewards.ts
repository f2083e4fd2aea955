import { Random } from '../../../sim/state/Random';
import { cardOf } from './deck';
import type { Refusal, World } from './model';

// Between waves the whole deck is in the draw pile.

/** Offers distinct cards, picked at random and weighted by rarity. */
export function offerCards({ data, tuning }: World): void {
  const { cards, rewards } = tuning;
  data.phase = 'reward';
  Random.resume(data.luck.rewards, (random) => {
    for (let choice = 0; choice < rewards.choices; choice++) {
      const pool = cards.filter(({ offered }, type) => offered && !data.offer.includes(type));
      const card = random.weighted(pool, ({ rarity }) => rewards.weights[rarity]);
      if (card) data.offer.push(cards.indexOf(card));
    }
  });
}

export function checkTake({ data, tuning }: World, choice: number): Refusal | undefined {
  if (data.phase !== 'reward' && data.phase !== 'upgrade') return 'notNow';
  return (data.phase === 'reward' ? data.offer : tuning.upgrades)[choice] === undefined
    ? 'noCard'
    : undefined;
}

function findInDeck({ data, tuning }: World, card: string): number {
  return data.drawPile.findIndex((copy) => cardOf(tuning, copy).id === card);
}

export function checkRemove(world: World, card: string): Refusal | undefined {
  if (findInDeck(world, card) < 0) return 'noCard';
  return world.data.drawPile.length <= world.tuning.rewards.smallestDeck ? 'deckTooSmall' : undefined;
}

export function takeCard({ data }: World, choice: number): void {
  data.drawPile.push({ id: data.nextId++, type: data.offer[choice] as number });
}

export function removeCard(world: World, card: string): void {
  world.data.drawPile.splice(findInDeck(world, card), 1);
}
