import type { Random } from '../../../../sim/state/Random';
import type { Action, Card, Relic, School, Trigger } from '../../rules/long/cardSchema';
import { cardGainIn } from '../../rules/long/journey/choosing';
import { openColumns } from '../../rules/long/journey/map';
import type { LongState } from '../../rules/long/LongState';
import type { Copy, Gain, LongCommand } from '../../rules/long/model';
import type { StopKind } from '../../rules/long/setup';
import { RATINGS } from './ratings';

// The choices between fights. A rating of 0 is a card that leaves the deck no better and no worse.

export interface Taste {
  /** The most random error in a rating. The best and worst offers differ by about 3. */
  readonly ratingError: number;
  /** Whether it looks at what goes with the deck, and at the whole road ahead. */
  readonly plans: boolean;
  /** It takes cards of no other build. */
  readonly build?: School;
}

const GOLD_RATING = 0.022;

/** What an action sets up for others, in the words of `needsOf`. */
function givesOf({ effects, structure, keywords }: Action & Partial<Card>): string[] {
  const types = effects.map(({ type }) =>
    type === 'pull' || type === 'push' ? 'drag' : type === 'sacrifice' ? 'exhaust' : type,
  );
  const spikes = structure?.plot === 'trap' && types.includes('damage') ? ['spikes'] : [];
  return [...types, ...spikes, ...(structure ? ['structure', structure.plot] : []), ...(keywords ?? [])];
}

const NEEDED_BY: Readonly<Record<string, string>> = {
  tar: 'burn',
  burn: 'tar',
  detonate: 'burn',
  pull: 'spikes',
  push: 'spikes',
  topple: 'building',
  mend: 'building',
  dragged: 'drag',
  stunned: 'stun',
  interrupted: 'stun',
  exhausted: 'exhaust',
  built: 'structure',
  fell: 'building',
  marked: 'mark',
  burning: 'burn',
  arrowHit: 'arrows',
  arrowDamage: 'arrows',
  masonry: 'structure',
  power: 'damage',
};

function needsOf(action: Action, trigger: Trigger | undefined): string[] {
  const words = action.effects.map((effect) =>
    effect.type === 'boost' && effect.amount > 0 ? effect.stat : effect.type,
  );
  const scales = action.effects.flatMap((effect) => ('per' in effect && effect.per ? [effect.per] : []));
  const needs = [...words, trigger?.when, trigger?.subject, action.only].flatMap(
    (word) => NEEDED_BY[word ?? ''] ?? [],
  );
  return [...needs, ...scales];
}

/** How well it goes with the deck: what it needs and is given, and what it gives that is needed. */
function synergy(state: LongState, needs: readonly string[], gives: readonly string[]): number {
  const deck = state.data.deck.map((copy) => state.cardOf(copy));
  const given = (need: string): number => deck.filter((card) => givesOf(card).includes(need)).length;
  const served = deck.filter((card) =>
    needsOf(card, card.trigger).some((need) => gives.includes(need)),
  ).length;
  return (
    needs.reduce((sum, need) => sum + 0.22 * (Math.min(4, given(need)) - 1), 0) + 0.15 * Math.min(4, served)
  );
}

function rateCard(state: LongState, copy: Omit<Copy, 'id'>, { plans, build }: Taste): number {
  const card = state.cardOf(copy);
  const rating = RATINGS[card.look] + (copy.upgraded ? 0.7 : 0);
  if (build && card.school !== 'any') return card.school === build ? rating + 1.5 : -2;
  if (!plans) return rating;
  const { deck } = state.data;
  // A rating is for one more copy than the keep starts with.
  const copies = deck.filter(({ id, card }) => card === copy.card && id >= state.setup.deck.length).length;
  return (
    rating +
    synergy(state, needsOf(card, card.trigger), givesOf(card)) -
    0.4 * copies -
    0.07 * (deck.length - 12)
  );
}

function rateRelic(state: LongState, { look, rules }: Relic, { plans }: Taste): number {
  const needs = rules.flatMap((rule) => needsOf(rule, rule));
  return RATINGS[look] + (plans ? synergy(state, needs, rules.flatMap(givesOf)) : 0);
}

function healthRating({ data }: LongState): number {
  const share = data.health / data.maxHealth;
  return share < 0.35 ? 0.2 : share < 0.6 ? 0.11 : 0.06;
}

/** For what needs no card named. */
function rateGain(state: LongState, gain: Gain, taste: Taste): number {
  const { data, setup } = state;
  switch (gain.type) {
    case 'card':
      return rateCard(state, gain, taste);
    case 'relic':
      return rateRelic(state, setup.tuning.relics[gain.relic] as Relic, taste);
    case 'anyRelic':
      return 2;
    case 'rareCards':
      return 1.6;
    case 'curse':
      return -1.8;
    case 'gold':
      return gain.amount * GOLD_RATING;
    case 'repair':
      return Math.min(gain.amount, data.maxHealth - data.health) * healthRating(state);
    case 'harm':
      return -gain.amount * healthRating(state);
    case 'fortify':
      return gain.amount * (0.05 + healthRating(state));
    default:
      return 0;
  }
}

export function choose(state: LongState, taste: Taste, random: Random): LongCommand {
  const { data } = state;
  const error = (): number => random.between(-taste.ratingError, taste.ratingError);
  const isPaidToSkip = data.choices[0]?.kind === 'cards' && state.world.listeners.has('rewardSkipped');
  const options = (data.choices[0]?.offers ?? []).flatMap(
    (offer, choice): { command: LongCommand; rating: number }[] => {
      const rating = offer.gains.reduce(
        (sum, gain) => sum + rateGain(state, gain, taste),
        error() - offer.price * GOLD_RATING,
      );
      const purpose = cardGainIn(offer);
      if (!purpose) return [{ command: { type: 'take', choice }, rating }];
      return data.deck.map((copy) => {
        const own = RATINGS[state.cardOf(copy).look];
        const gained = {
          upgrade: 1.2 + 0.3 * own,
          remove: 0.4 - own,
          duplicate: rateCard(state, copy, taste),
        }[purpose];
        return {
          command: { type: 'takeFor', choice, copy: copy.id },
          rating: rating + gained + 0.3 * error(),
        };
      });
    },
  );
  return options
    .filter(({ command }) => !state.check(command))
    .reduce((a, b) => (b.rating > a.rating ? b : a), {
      command: { type: 'skip' },
      rating: isPaidToSkip ? 1 : 0,
    }).command;
}

export function chooseRoad(state: LongState, { plans, ratingError }: Taste, random: Random): LongCommand {
  const { data } = state;
  const share = data.health / data.maxHealth;
  const ratings: Record<StopKind, number> = {
    fight: 2.4 * share - 0.8,
    elite: 7 * share - 4,
    forge: 1.6,
    trader: Math.min(3, data.gold / 60),
    rest: 0.8 + 4 * (1 - share),
    event: 1.3,
    champion: 0,
  };
  function rate(row: number, column: number): number {
    const stop = data.map[row]?.[column];
    const onward = plans && stop ? Math.max(0, ...stop.next.map((next) => rate(row + 1, next))) : 0;
    return (stop ? ratings[stop.kind] : 0) + 0.8 * onward;
  }
  const rated = openColumns(data).map((column) => ({
    column,
    rating: rate(data.route.length, column) + random.between(0, ratingError),
  }));
  return { type: 'go', column: rated.reduce((a, b) => (b.rating > a.rating ? b : a)).column };
}
