import * as v from 'valibot';
import { numberIn, tableOf, wholeIn } from '../../../sim/levels/schemas';

export const STATS = [
  /** Multiplies the damage of both of the tower's attacks. */
  'sharpness',
  'meleeDamage',
  'meleeRate',
  'rangedDamage',
  'rangedRate',
  'arrows',
  /** Enemies within this radius of an arrow's target take half of its damage. */
  'fireRadius',
  /** Damage dealt to an enemy each time it strikes the tower in melee. */
  'thorns',
  /** Health regained for each melee kill. */
  'leech',
  /** Multiplies the damage of aimed cards. */
  'power',
  'energyRate',
] as const;
export type Stat = (typeof STATS)[number];

export const ENEMY_KINDS = ['raider', 'archer', 'brute', 'champion'] as const;
export type EnemyKind = (typeof ENEMY_KINDS)[number];

const RARITIES = ['common', 'rare', 'epic'] as const;
export type Rarity = (typeof RARITIES)[number];

const SCHOOLS = ['melee', 'volley', 'control', 'keep'] as const;
export type School = (typeof SCHOOLS)[number];

const amount = numberIn(0, 100_000);
const seconds = numberIn(0, 600);
const cells = numberIn(0, 30);

const boostSchema = v.object({ type: v.literal('boost'), stat: v.picklist(STATS), amount });

const effectSchema = v.variant('type', [
  boostSchema,
  v.object({ type: v.picklist(['repair', 'barrier', 'energy']), amount }),
  v.object({ type: v.literal('draw') }),
  // These three affect the enemies within the card's radius of the aim point.
  v.object({ type: v.literal('blast'), damage: amount }),
  v.object({ type: v.literal('stun'), seconds }),
  v.object({ type: v.literal('tar'), seconds, slow: numberIn(0, 0.9), damagePerSecond: amount }),
  /** Drags every enemy in bow range toward the tower, and deals it `hits` times the melee damage. */
  v.object({ type: v.literal('hook'), cells, hits: numberIn(0, 100) }),
  /** Fires this many arrows at every enemy in bow range. */
  v.object({ type: v.literal('storm'), arrows: wholeIn(1, 10) }),
]);

const named = { name: v.pipe(v.string(), v.maxLength(30)), school: v.picklist(SCHOOLS) };
const id = v.pipe(v.string(), v.regex(/^[a-z]\w{0,30}$/i));

const cardSchema = v.object({
  id,
  ...named,
  rarity: v.picklist(RARITIES),
  cost: wholeIn(0, 100),
  /** 0 for a card that is not aimed. */
  radius: cells,
  effects: v.pipe(v.array(effectSchema), v.minLength(1), v.maxLength(4)),
  startingCopies: wholeIn(0, 20),
  offered: v.boolean(),
});

const upgradeSchema = v.object({ id, ...named, effects: v.pipe(v.array(boostSchema), v.maxLength(4)) });

const enemySchema = v.object({
  health: numberIn(1, 1_000_000),
  damage: amount,
  attackSeconds: numberIn(0.1, 60),
  cellsPerSecond: numberIn(0.1, 10),
  radius: numberIn(0.1, 2),
  mass: numberIn(0.1, 1000),
  /** The distance that the enemy keeps from the tower's wall. 0 for a melee enemy. */
  standOff: cells,
  /** Multiplies the duration of stuns and the distance of drags on this enemy. */
  yields: numberIn(0, 1),
});

export const tuningSchema = v.object({
  /** Multiplies every enemy's health. */
  toughness: numberIn(0.01, 100),
  tower: v.object({
    health: numberIn(1, 100_000),
    maxBarrier: amount,
    radius: numberIn(0.1, 5),
    /** From the middle of the tower to the near side of an enemy. */
    meleeReach: cells,
    meleeTargets: wholeIn(1, 1000),
    bowshot: cells,
    arrowCellsPerSecond: numberIn(1, 100),
  }),
  stats: tableOf(STATS, v.object({ base: numberIn(0, 1000), max: numberIn(0, 1000) })),
  energy: v.object({ start: amount, max: amount, perKill: amount, discardCost: amount }),
  hand: v.object({ opening: wholeIn(0, 6), max: wholeIn(1, 6), drawSeconds: numberIn(0.1, 60) }),
  rewards: v.object({
    choices: wholeIn(1, 3),
    smallestDeck: wholeIn(1, 100),
    weights: tableOf(RARITIES, amount),
  }),
  /** A stunned enemy takes this many times the damage. */
  stunnedDamage: numberIn(1, 10),
  boltCellsPerSecond: numberIn(1, 100),
  /** From `afterSeconds` after the wave's last spawn, the enemy damage multiplier grows by `perSecond` each second. */
  rage: v.object({ afterSeconds: seconds, perSecond: numberIn(0.01, 10) }),
  enemies: tableOf(ENEMY_KINDS, enemySchema),
  cards: v.pipe(v.array(cardSchema), v.minLength(1), v.maxLength(60)),
  upgrades: v.pipe(v.array(upgradeSchema), v.minLength(1), v.maxLength(3)),
});

export type Effect = v.InferOutput<typeof effectSchema>;
export type Boost = v.InferOutput<typeof boostSchema>;
export type Card = v.InferOutput<typeof cardSchema>;
export type Upgrade = v.InferOutput<typeof upgradeSchema>;
export type EnemyType = v.InferOutput<typeof enemySchema>;
export type Tuning = v.InferOutput<typeof tuningSchema>;
