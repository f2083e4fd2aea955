import type { Frozen } from '../../../../../sim/state/GameState';
import { fortify, repair } from '../fight/actions';
import { resetPowers } from '../fight/triggers';
import { startFight } from '../fight/waves';
import type { Choice, Copy, Gain, Offer, Refusal, World } from '../model';
import { CARD_GAINS } from '../setup';
import { currentStop } from './map';
import { cardReward, drawRelics, noteFound, trader, visitSite } from './offers';
import { ask } from './stops';

export function goTo(world: World, column: number): void {
  const { data } = world;
  data.route.push(column);
  const kind = currentStop(data)?.kind;
  if (kind === 'trader') ask(world, trader(world));
  else if (kind === 'forge' || kind === 'rest' || kind === 'event') ask(world, visitSite(world, kind));
  else startFight(world);
}

/** What the offer would do to one of the deck's cards, if it needs one named. */
export function cardGainIn({ gains }: Frozen<Offer>): (typeof CARD_GAINS)[number] | undefined {
  return CARD_GAINS.find((type) => gains.some((gain) => gain.type === type));
}

export function checkTake(
  { data, tuning }: World,
  choice: number,
  id: number | undefined,
): Refusal | undefined {
  const offer = data.choices[0]?.offers[choice];
  if (!offer || offer.sold) return 'noCard';
  if (offer.price > data.gold) return 'notEnoughGold';
  if (offer.gains.some((gain) => gain.type === 'harm' && gain.amount >= data.health))
    return 'notEnoughHealth';
  const purpose = cardGainIn(offer);
  if (!purpose) return undefined;
  if (purpose === 'remove' && data.deck.length <= tuning.spoils.smallestDeck) return 'deckTooSmall';
  const copy = data.deck.find((other) => other.id === id);
  if (!copy) return 'needsCard';
  return purpose === 'upgrade' && (copy.upgraded || !tuning.cards[copy.card]?.upgrade)
    ? 'alreadyUpgraded'
    : undefined;
}

function addCard(world: World, card: string, upgraded: boolean): void {
  world.data.deck.push({ id: world.data.nextId++, card, upgraded });
  noteFound(world, card);
}

/** Returns the further choices that it leads to. */
function receive(world: World, gain: Gain, copy: Copy): Choice[] {
  const { data } = world;
  switch (gain.type) {
    case 'rareCards':
      return [cardReward(world, true)];
    case 'anyRelic':
      return drawRelics(world, 1, false).flatMap((relic) => receive(world, { type: 'relic', relic }, copy));
    case 'relic':
      data.relics.push(gain.relic);
      noteFound(world, gain.relic);
      resetPowers(world);
      break;
    case 'card':
      addCard(world, gain.card, gain.upgraded);
      break;
    case 'curse':
      addCard(world, world.curse, false);
      break;
    case 'duplicate':
      addCard(world, copy.card, copy.upgraded);
      break;
    case 'upgrade':
      for (const same of [copy, ...data.structures.map((structure) => structure.copy)])
        if (same.id === copy.id) same.upgraded = true;
      break;
    case 'remove':
      data.deck = data.deck.filter((other) => other !== copy);
      data.structures = data.structures.filter((structure) => structure.copy.id !== copy.id);
      break;
    case 'gold':
      data.gold += gain.amount;
      break;
    case 'repair':
      repair(world, gain.amount);
      break;
    case 'harm':
      data.health = Math.max(1, data.health - gain.amount);
      break;
    case 'fortify':
      fortify(world, gain.amount);
  }
  world.emit({ type: 'gained', gain });
  return [];
}

export function take(world: World, choice: number, id: number | undefined): void {
  const { data } = world;
  const { kind, offers } = data.choices[0] as Choice;
  const offer = offers[choice] as Offer;
  const copy = data.deck.find((other) => other.id === id) as Copy;
  offer.sold = true;
  data.gold -= offer.price;
  if (kind !== 'trader') data.choices.shift();
  ask(world, ...offer.gains.flatMap((gain) => receive(world, gain, copy)));
}

export function skip(world: World): void {
  if (world.data.choices.shift()?.kind === 'cards') world.notify('rewardSkipped');
  ask(world);
}
