import type { StandardEntry } from '../../../../sim/levels/content';
import type { Action, Relic, RelicRule, Trigger } from '../../rules/long/cardSchema';
import type { RelicLook } from '../../rules/long/looks';
import { all, area, boost, keep, one, sector } from './writing';

const rule = (when: Trigger['when'], action: Action, rest: Omit<Trigger, 'when'> = {}): RelicRule => ({
  when,
  ...rest,
  ...action,
});
const relic = (id: RelicLook, ...rules: RelicRule[]): StandardEntry<Relic> => ({ id, look: id, rules });
const trophy = (id: RelicLook, ...rules: RelicRule[]): StandardEntry<Relic> => ({
  ...relic(id, ...rules),
  trophy: true,
});

/** Each keep starts with one of these, and none is ever on offer. */
export const KEEP_RELICS: readonly StandardEntry<Relic>[] = [
  relic('trowel', rule('built', keep({ barrier: 5, draw: 1 }))),
  relic('jesses', rule('stunned', one({ mark: 4 }))),
  relic('emberHeart', rule('blazed', keep({ energy: 1 }), { every: 8 })),
];

export const RELICS: readonly StandardEntry<Relic>[] = [
  relic('clapper', rule('interrupted', one({ damage: 30 }))),
  relic('surgeon', rule('fightWon', keep({ repair: 2 }))),
  relic('drum', rule('played', keep({ energy: 1 }), { every: 5 })),
  relic('thorns', rule('struck', one({ damage: 16 }))),
  relic('scrapCart', rule('fell', keep({ energy: 2, barrier: 6 }))),
  relic('saltpetre', rule('killed', area(1.5, { damage: 22 }), { every: 4 })),
  relic('anchor', rule('dragged', one({ stun: 1.5 }))),
  relic('oakShield', rule('waveStarted', keep({ barrier: 5 }))),
  relic('hourglass', rule('reshuffled', all({ stun: 1.5 }))),
  relic('urn', rule('exhausted', keep({ barrier: 6, energy: 1 }))),
  relic('tollChest', rule('killed', keep({ gold: 6 }), { subject: 'heavy' })),
  relic('pitchBucket', rule('arrowHit', area(0.8, { tar: 6 }), { every: 7 })),
  relic('flintWheel', rule('bladeHit', one({ burn: 2 }))),
  relic('slopPail', rule('discarded', area(1.3, { damage: 40 }))),
  relic('cornerstone', rule('built', sector({ damage: 18, push: 1.5 }))),
  relic('candle', rule('rewardSkipped', keep({ fortify: 7 }))),

  trophy('bloodCrown', rule('always', boost({ energyRate: 0.3 })), rule('fightStarted', keep({ harm: 3 }))),
  trophy('idol', rule('always', boost({ power: 0.3 })), rule('fightStarted', keep({ curse: 3 }))),
  trophy('miserLamp', rule('reshuffled', keep({ energy: 3 })), rule('always', boost({ income: -0.75 }))),
  trophy('glassBow', rule('always', boost({ arrowDamage: 4, masonry: -0.4 }))),
  trophy('torc', rule('killed', keep({ energy: 1 }), { every: 3 }), rule('always', boost({ frailty: 0.1 }))),
  trophy('yoke', rule('stunned', area(1.3, { damage: 24 })), rule('always', boost({ energyRate: -0.1 }))),
];
