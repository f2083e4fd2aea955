import { kindsOf } from '../../../../../sim/levels/content';
import { Random } from '../../../../../sim/state/Random';
import type { Rarity } from '../../tuning';
import type { Card } from '../cardSchema';
import { cardOf, type Choice, type Gain, type Offer, type World } from '../model';

// What rewards, traders and sites put before the player.

const TRADER = { cards: 3, relics: 2 };

/** An enemy may share its id with a card. */
export function foundEnemy(kind: string): string {
  return `enemy ${kind}`;
}

export function noteFound({ data }: World, id: string): void {
  if (!data.found.includes(id)) data.found.push(id);
}

function offerOf(gain: Gain, price = 0): Offer {
  return { price, gains: [gain], sold: false };
}

function withoutWithheld({ withheld }: World, ids: string[]): string[] {
  const left = withheld.split(' ');
  return ids.filter((id) => !left.includes(id));
}

function drawCards(world: World, count: number, rareOnly: boolean): (Gain & { type: 'card' })[] {
  const { data, tuning } = world;
  const rarityOf = (card: string): Rarity => (tuning.cards[card] as Card).rarity;
  let pool = withoutWithheld(world, kindsOf(tuning.cards)).filter(
    (card) => card !== world.curse && !(rareOnly && rarityOf(card) === 'common'),
  );
  return Random.resume(data.luck.rewards, (random) =>
    Array.from({ length: count }).flatMap(() => {
      const card = random.weighted(pool, (id) => tuning.spoils.weights[rarityOf(id)]);
      const upgraded = random.chance(tuning.spoils.upgradedPerAct * data.act);
      pool = pool.filter((id) => id !== card);
      return card
        ? [{ type: 'card' as const, card, upgraded: upgraded && !!tuning.cards[card]?.upgrade }]
        : [];
    }),
  );
}

/** Ones that the player does not have. */
export function drawRelics(world: World, count: number, trophies: boolean): string[] {
  const { data, tuning } = world;
  const pool = withoutWithheld(world, kindsOf(tuning.relics)).filter(
    (relic) => !data.relics.includes(relic) && Boolean(tuning.relics[relic]?.trophy) === trophies,
  );
  return Random.resume(data.luck.rewards, (random) => random.shuffled(pool)).slice(0, count);
}

export function cardReward(world: World, rareOnly: boolean): Choice {
  const cards = drawCards(world, world.tuning.spoils.choices, rareOnly);
  return { kind: 'cards', site: '', offers: cards.map((card) => offerOf(card)) };
}

export function relicReward(world: World, trophies: boolean): Choice {
  const relics = drawRelics(world, world.tuning.spoils.choices, trophies);
  return { kind: 'relics', site: '', offers: relics.map((relic) => offerOf({ type: 'relic', relic })) };
}

export function trader(world: World): Choice {
  const { prices } = world.tuning.spoils;
  const offers = [
    ...drawCards(world, TRADER.cards, false).map((card) => offerOf(card, prices[cardOf(world, card).rarity])),
    ...drawRelics(world, TRADER.relics, false).map((relic) =>
      offerOf({ type: 'relic', relic }, prices.relic),
    ),
    offerOf({ type: 'remove' }, prices.remove),
  ];
  return { kind: 'trader', site: '', offers };
}

export function visitSite({ data, tuning }: World, stop: 'forge' | 'rest' | 'event'): Choice {
  const all = kindsOf(tuning.sites).filter((id) => tuning.sites[id]?.stop === stop);
  const unmet = all.filter((id) => !data.eventsMet.includes(id));
  const site = Random.resume(data.luck.course, (random) => random.pick(unmet.length > 0 ? unmet : all)) ?? '';
  if (stop === 'event') data.eventsMet.push(site);
  const options = tuning.sites[site]?.options ?? [];
  return {
    kind: 'site',
    site,
    offers: options.map(({ price = 0, gains }) => ({ price, gains: structuredClone(gains), sold: false })),
  };
}
