import * as v from 'valibot';
import { contentSchema } from '../../../sim/levels/content';
import { listOf, numberIn, tableOf, wholeIn } from '../../../sim/levels/schemas';

export const STATS = [
  /** Multiplies the damage of both of the tower's attacks. */
  'sharpness',
  'meleeDamage',
  'meleeRate',
  'rangedDamage',
  'rangedRate',
  'arrows',
  /** Enemies within this radius of an arrow's target take `fireShare` of its damage. */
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

/** The models that the view has. */
export const ENEMY_LOOKS = ['raider', 'archer', 'brute', 'champion'] as const;
export type EnemyLook = (typeof ENEMY_LOOKS)[number];

export const RARITIES = ['common', 'rare', 'epic'] as const;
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
  /** The standard card whose picture it has, if not its own. */
  look: v.optional(id),
  rarity: v.picklist(RARITIES),
  cost: wholeIn(0, 100),
  /** 0 for a card that is not aimed. */
  radius: cells,
  effects: v.pipe(v.array(effectSchema), v.minLength(1), v.maxLength(4)),
  startingCopies: wholeIn(0, 20),
  offered: v.boolean(),
});

const upgradeSchema = v.object({ id, ...named, effects: v.pipe(v.array(boostSchema), v.maxLength(4)) });

const enemyFields = {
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
  /** One of each such kind marches with a champion wave. It is announced, and always shows its health. */
  champion: v.optional(v.boolean(), false),
};

const RELEASED_ENEMIES = { raider: {}, archer: {}, brute: {}, champion: { champion: true } };

const crowdSchema = v.object({
  separationPasses: wholeIn(1, 4),
  /** A blocked enemy slows to this share of its speed, so that the crowd pushes gently and does not jitter. */
  queuePace: numberIn(0, 1),
  /** The share of the way to its new pace that an enemy goes on each tick. */
  paceEasing: numberIn(0.01, 1),
  dragCellsPerTick: numberIn(0.01, 1),
  /** Two enemies touch when their distance is under this multiple of their summed radii. */
  touch: numberIn(1, 1.2),
  /** Extra attack range, so that being pushed a little does not interrupt an attack. */
  attackMargin: numberIn(0.01, 2),
  /** An enemy that stands off stops at least this far inside the keep's bow range. */
  bowshotMargin: numberIn(0, 5),
});

const spawningSchema = v.object({
  /** Before the first spawn, so that the player can read the opening hand. */
  leadSeconds: numberIn(0, 60),
  /** A pack's enemies come within this time, and within this angle of its direction, in radians. */
  packSeconds: numberIn(0, 60),
  packSpread: numberIn(0, 2),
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
  hand: v.object({
    opening: wholeIn(0, 6),
    max: wholeIn(1, 6),
    drawSeconds: numberIn(0.1, 60),
    /** A card that is played or discarded is not shuffled back for this long, so it cannot draw itself. */
    restSeconds: v.optional(numberIn(0, 60), 3.5),
  }),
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
  fireShare: v.optional(numberIn(0, 10), 0.5),
  crowd: v.optional(crowdSchema, {
    separationPasses: 2,
    queuePace: 0.15,
    paceEasing: 0.12,
    dragCellsPerTick: 0.2,
    touch: 1.04,
    attackMargin: 0.25,
    bowshotMargin: 0.5,
  }),
  spawning: v.optional(spawningSchema, { leadSeconds: 1.5, packSeconds: 1.6, packSpread: 0.22 }),
  enemies: contentSchema(ENEMY_LOOKS, enemyFields, RELEASED_ENEMIES),
  cards: listOf(cardSchema, 1, 60),
  upgrades: listOf(upgradeSchema, 1, 3),
});

export type Effect = v.InferOutput<typeof effectSchema>;
export type Boost = v.InferOutput<typeof boostSchema>;
export type Card = v.InferOutput<typeof cardSchema>;
export type Upgrade = v.InferOutput<typeof upgradeSchema>;
export type Tuning = v.InferOutput<typeof tuningSchema>;
export type EnemyType = Tuning['enemies'][string];

/** A setup that names a kind it does not define is refused, so this always finds one. */
export function enemyType({ enemies }: Tuning, kind: string): EnemyType {
  return enemies[kind] as EnemyType;
}
