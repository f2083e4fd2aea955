import { joinSentences, msg, t, type Text } from '../../../../../sim/text';
import type { Action, Card, Effect, Moment, Stat, Trigger } from '../../../rules/long/cardSchema';
import { arrowDamageOf } from '../../../rules/long/fight/hits';
import type { LongState } from '../../../rules/long/LongState';
import { factorOf } from '../../../rules/long/tally';

// A card's or a relic's words follow from its row, so they always hold its real figures.

/** Each is given the `amount`, the same as a `percent`, and whether it is a `gain`. */
const BOOSTS: Record<Stat, Text> = {
  arrowDamage: msg('Arrows deal {amount} {gain, select, true {more} other {less}} damage.'),
  bladeDamage: msg('The keep’s blades deal {amount} {gain, select, true {more} other {less}} damage.'),
  arrowRate: msg('The ballista shoots {percent}% {gain, select, true {faster} other {slower}}.'),
  energyRate: msg('Energy comes {percent}% {gain, select, true {faster} other {slower}}.'),
  drawRate: msg('Draw {percent}% {gain, select, true {faster} other {slower}}.'),
  power: msg('Cards and fire deal {percent}% {gain, select, true {more} other {less}} damage.'),
  masonry: msg('New structures are {percent}% {gain, select, true {tougher} other {frailer}}.'),
  frailty: msg('The keep takes {percent}% {gain, select, true {more} other {less}} damage.'),
  income: msg('Fights pay {percent}% {gain, select, true {more} other {less}} gold.'),
};

/** Each is given the `amount`, the `damage` that it comes to, and what it is multiplied `per`. */
const EFFECTS: Record<Exclude<Effect['type'], 'boost'>, Text> = {
  damage: msg(
    '{per, select, barrier {Deal {damage} for each point of Barrier.} structure {Deal {damage} for each structure.} other {Deal {damage} damage.}}',
  ),
  arrows: msg(
    '{amount, plural, one {Shoot an arrow for {damage} damage.} other {Shoot # arrows for {damage} damage each.}}',
  ),
  burn: msg('Burn for {amount}\u00a0s.'),
  detonate: msg('Then end its Burn, and deal {amount} times what was left.'),
  tar: msg('Tar for {amount}\u00a0s.'),
  stun: msg('Stun for {amount}\u00a0s.'),
  mark: msg('Mark for {amount}\u00a0s.'),
  pull: msg('Pull {amount, plural, one {# pace} other {# paces}}.'),
  push: msg('Push {amount, plural, one {# pace} other {# paces}}.'),
  topple: msg('Fell your building to deal {damage} damage.'),
  barrier: msg(
    '{per, select, structure {Gain {amount} Barrier for each structure.} other {Gain {amount} Barrier.}}',
  ),
  repair: msg('Repair {amount} health.'),
  harm: msg('Lose {amount} health.'),
  fortify: msg('Raise the keep’s full health by {amount}.'),
  mend: msg('Mend each building by {amount}.'),
  energy: msg('Gain {amount} energy.'),
  draw: msg('{amount, plural, one {Draw a card.} other {Draw # cards.}}'),
  sacrifice: msg(
    '{amount, plural, one {Exhaust your leftmost card.} other {Exhaust your # leftmost cards.}}',
  ),
  gold: msg('Gain {amount} gold.'),
  curse: msg('{amount, plural, one {Your next draw is a Doubt.} other {Your next # draws are Doubts.}}'),
};

/** Each is given how many times it waits for, as `every`, and the `subject`. */
const MOMENTS: Record<Exclude<Moment, 'always'>, Text> = {
  fightStarted: msg('{every, plural, one {As a fight starts:} other {As every # fights start:}}'),
  waveStarted: msg('{every, plural, one {As a wave starts:} other {Every # waves:}}'),
  fightWon: msg('After each fight:'),
  rewardSkipped: msg('When you skip a reward of cards:'),
  played: msg('{every, plural, one {When you play a card:} other {Each time you have played # cards:}}'),
  discarded: msg('{every, plural, one {When you discard:} other {Every # discards:}}'),
  exhausted: msg('{every, plural, one {When a card Exhausts:} other {Every # cards Exhausted:}}'),
  reshuffled: msg('{every, plural, one {When the deck reshuffles:} other {Every # reshuffles:}}'),
  built: msg('{every, plural, one {When you build:} other {Every # structures built:}}'),
  fell: msg('{every, plural, one {When a structure falls:} other {Every # structures lost:}}'),
  struck: msg('{every, plural, one {To what hits the keep:} other {Every # hits on the keep:}}'),
  killed: msg(
    '{every, plural, one {{subject, select, burning {When a burning enemy dies:} marked {When a Marked enemy dies:} heavy {When a heavy enemy dies:} near {When an enemy dies near the keep:} other {When an enemy dies:}}} other {Each time # enemies have died:}}',
  ),
  stunned: msg('{every, plural, one {To each enemy stunned:} other {Every # stuns:}}'),
  interrupted: msg('{every, plural, one {When you break a wind-up:} other {Every # wind-ups broken:}}'),
  dragged: msg('{every, plural, one {To each enemy pulled or pushed:} other {Every # pulls or pushes:}}'),
  blazed: msg('{every, plural, one {When Tar blazes:} other {Each time # enemies have blazed:}}'),
  arrowHit: msg('{every, plural, one {When an arrow hits:} other {Each time # arrows have hit:}}'),
  bladeHit: msg('{every, plural, one {When the blades hit:} other {Each time the blades have hit # times:}}'),
};

function describeEffect({ data, world }: LongState, effect: Effect): string {
  const { amount } = effect;
  if (effect.type === 'boost')
    return t(BOOSTS[effect.stat], {
      amount: Math.abs(amount),
      percent: Math.round(100 * Math.abs(amount)),
      gain: String(amount >= 0),
    });
  const damage = effect.type === 'arrows' ? arrowDamageOf(world, false) : amount * factorOf(data, 'power');
  return t(EFFECTS[effect.type], {
    amount,
    damage: Number(damage.toFixed(damage < 5 ? 1 : 0)),
    per: effect.per ?? 'none',
  });
}

function describeTrigger({ when, every = 1, subject }: Trigger): string {
  return when === 'always' ? '' : t(MOMENTS[when], { every, subject: subject ?? 'any' });
}

/** Where the effects land, if neither the player's aim nor the trigger's words say so. */
function describeReach({ target, only }: Action, isAimed: boolean): string {
  if (target === 'all')
    return t(
      '{only, select, marked {Hits all Marked enemies.} burning {Hits all burning enemies.} heavy {Hits all heavy enemies.} near {Hits every enemy near the keep.} other {Hits every enemy.}}',
      { only: only ?? 'any' },
    );
  if (isAimed) return '';
  return target === 'area' ? t('Hits an area.') : target === 'sector' ? t('Hits that sector.') : '';
}

function describeWork({ structure, effects, target }: Card): string {
  const { plot, seconds, furthest, sprungBy } = structure ?? {};
  if (plot === 'trap')
    return sprungBy === 'heavy' ? t('To heavy enemies that cross:') : t('To enemies that cross:');
  if (effects.length === 0) return t('Blocks its sector.');
  if (!seconds) return t('To what strikes it:');
  if (target === 'keep') return t('Every {seconds}\u00a0s:', { seconds });
  return furthest
    ? t('Every {seconds}\u00a0s, at the furthest enemy:', { seconds })
    : t('Every {seconds}\u00a0s, at the nearest enemy:', { seconds });
}

export function describeAction(
  state: LongState,
  action: Action,
  trigger: Trigger | undefined,
  lead = '',
): string {
  const opening = trigger ? describeTrigger(trigger) : lead;
  const sentences = action.effects.map((effect) => describeEffect(state, effect));
  return joinSentences(opening, ...sentences, describeReach(action, opening === ''));
}

export function describeCard(state: LongState, card: Card): string {
  const text = describeAction(state, card, card.trigger, card.structure && describeWork(card));
  return text || t('Does nothing.');
}
