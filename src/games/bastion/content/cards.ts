import { translatable } from '../../../sim/text';
import type { Boost, Card, Effect, Rarity, School, Stat, Upgrade } from '../rules/tuning';

function boost(stat: Stat, amount: number): Boost {
  return { type: 'boost', stat, amount };
}

function card(
  id: string,
  name: string,
  school: School,
  rarity: Rarity,
  cost: number,
  effects: Effect[],
  more: Partial<Card> = {},
): Card {
  return { id, name, school, rarity, cost, effects, radius: 0, startingCopies: 0, offered: true, ...more };
}

/** Every card. Its behaviour, its printed text and the reward pool are all derived from this table. */
export const CARDS: readonly Card[] = [
  card('blast', translatable('Blast'), 'control', 'common', 2, [{ type: 'blast', damage: 45 }], {
    radius: 1.6,
    startingCopies: 3,
  }),
  card('repair', translatable('Repair'), 'keep', 'common', 3, [{ type: 'repair', amount: 12 }], {
    startingCopies: 1,
  }),
  card('sharpen', translatable('Sharpen'), 'keep', 'common', 2, [boost('sharpness', 0.2)], {
    startingCopies: 3,
  }),

  card('quickBlades', translatable('Quick Blades'), 'melee', 'common', 2, [boost('meleeRate', 0.5)]),
  card('spikes', translatable('Spikes'), 'melee', 'common', 2, [
    boost('thorns', 45),
    { type: 'barrier', amount: 20 },
  ]),
  card('hooks', translatable('Chain Hooks'), 'melee', 'rare', 3, [{ type: 'hook', cells: 3, hits: 3 }]),
  card('bloodAxe', translatable('Blood Axe'), 'melee', 'epic', 3, [
    boost('meleeDamage', 12),
    boost('leech', 0.5),
  ]),

  card('quickDraw', translatable('Quick Draw'), 'volley', 'common', 2, [boost('rangedRate', 0.6)]),
  card('doubleShot', translatable('Double Shot'), 'volley', 'rare', 3, [boost('arrows', 1)]),
  card('arrowStorm', translatable('Arrow Storm'), 'volley', 'rare', 2, [
    { type: 'storm', arrows: 3 },
    boost('rangedDamage', 3),
  ]),
  card('fireArrows', translatable('Fire Arrows'), 'volley', 'epic', 3, [
    boost('fireRadius', 0.6),
    boost('rangedDamage', 2),
  ]),

  card(
    'stun',
    translatable('Stun'),
    'control',
    'common',
    2,
    [{ type: 'stun', seconds: 5 }, { type: 'draw' }],
    {
      radius: 2.6,
    },
  ),
  card(
    'tarPit',
    translatable('Tar Pit'),
    'control',
    'common',
    2,
    [{ type: 'tar', seconds: 10, slow: 0.5, damagePerSecond: 15 }],
    { radius: 2 },
  ),
  card('kindle', translatable('Kindle'), 'control', 'rare', 1, [boost('power', 0.6), { type: 'draw' }]),
  card('meteor', translatable('Meteor'), 'control', 'epic', 4, [{ type: 'blast', damage: 190 }], {
    radius: 2.3,
  }),

  card('energyBoost', translatable('Energy Boost'), 'keep', 'common', 0, [
    { type: 'energy', amount: 3 },
    { type: 'draw' },
  ]),
  card('barricade', translatable('Barricade'), 'keep', 'rare', 2, [{ type: 'barrier', amount: 40 }]),
];

/** The rewards for beating a champion wave. They last for the whole run, and the same one may be taken twice. */
export const UPGRADES: readonly Upgrade[] = [
  {
    id: 'greatBlades',
    name: translatable('Great Blades'),
    school: 'melee',
    effects: [boost('meleeDamage', 12), boost('thorns', 10)],
  },
  {
    id: 'twinBallista',
    name: translatable('Twin Ballista'),
    school: 'volley',
    effects: [boost('arrows', 1)],
  },
  {
    id: 'emberHeart',
    name: translatable('Ember Heart'),
    school: 'control',
    effects: [boost('power', 1), boost('energyRate', 0.1)],
  },
];
