import * as v from 'valibot';
import { contentSchema, kindsOf } from '../../../sim/levels/content';
import { listOf, numberIn, wholeIn } from '../../../sim/levels/schemas';

/** The models that the view has. */
export const TOWER_LOOKS = ['blaster', 'sniper', 'rapid', 'cannon', 'shock', 'ice'] as const;
export type TowerLook = (typeof TOWER_LOOKS)[number];

export const ENEMY_LOOKS = [
  'drone',
  'cruiser',
  'tank',
  'speedster',
  'shieldBearer',
  'mutant',
  'boss',
] as const;
export type EnemyLook = (typeof ENEMY_LOOKS)[number];

export const credits = wholeIn(0, 1_000_000);

const tierSchema = v.object({
  /** The price to build (first tier) or to upgrade to this tier. */
  cost: credits,
  damage: numberIn(0, 100_000),
  reloadSeconds: numberIn(0.05, 60),
  rangeCells: numberIn(0, 32),
  /** The radius of a shell's blast. */
  splashCells: numberIn(0, 5),
  /** How many more enemies lightning strikes after the first. */
  jumps: wholeIn(0, 20),
  /** The share of its speed that an enemy in range loses. */
  slow: numberIn(0, 0.9),
});

const towerFields = {
  available: v.boolean(),
  attack: v.picklist(['bolt', 'shell', 'lightning', 'frost']),
  /** The speed of a bolt or a shell. */
  cellsPerSecond: numberIn(1, 200),
  /** A heavy tower does not target an enemy that shots already in flight will kill. */
  heavy: v.boolean(),
  piercesArmor: v.boolean(),
  /** Multiplies the tower's damage against shields. */
  shieldFactor: numberIn(0.1, 10),
  tiers: listOf(tierSchema, 3, 3),
};

const enemyFields = {
  /** Health and shield are multiplied by the toughness of the wave and of the run. */
  health: numberIn(1, 1_000_000),
  shield: numberIn(0, 1_000_000),
  /** Subtracted from each hit on health. It does not protect the shield. */
  armor: numberIn(0, 10_000),
  /** The share of its full health that it regains each second. */
  healing: numberIn(0, 1),
  cellsPerSecond: numberIn(0.1, 20),
  bounty: credits,
  livesCost: wholeIn(1, 1000),
  /** A boss is announced, and has a health bar of its own. */
  boss: v.optional(v.boolean(), false),
};

const RELEASED_TOWERS = { blaster: {}, sniper: {}, rapid: {}, cannon: {}, shock: {}, ice: {} };
const RELEASED_ENEMIES = {
  drone: {},
  cruiser: {},
  tank: {},
  speedster: {},
  shieldBearer: {},
  mutant: {},
  boss: { boss: true },
};

export const tuningSchema = v.object({
  startingCredits: credits,
  startingLives: wholeIn(1, 1000),
  toughness: numberIn(0.01, 100),
  maxUpgrades: wholeIn(0, 2),
  refundPercent: wholeIn(0, 100),
  /** Calling a wave early pays this percentage of the total bounty of the enemies still on the track. */
  earlyBonusPercent: wholeIn(0, 100),
  /** Armour never takes a hit below this share of its damage. */
  leastHitShare: numberIn(0, 1),
  shield: v.object({ delaySeconds: numberIn(0, 60), refillSeconds: numberIn(0.1, 600) }),
  lightning: v.object({ jumpCells: numberIn(0, 10), keptPerJump: numberIn(0, 1) }),
  /** The lives that a win must keep for its second star and its third. */
  starLives: v.optional(listOf(wholeIn(1, 1000), 2, 2), [10, 18]),
  towers: contentSchema(TOWER_LOOKS, towerFields, RELEASED_TOWERS),
  enemies: contentSchema(ENEMY_LOOKS, enemyFields, RELEASED_ENEMIES),
});

export type Tier = v.InferOutput<typeof tierSchema>;
export type Tuning = v.InferOutput<typeof tuningSchema>;
export type TowerType = Tuning['towers'][string];
export type EnemyType = Tuning['enemies'][string];

// A setup that names a kind it does not define is refused, so these always find one.

export function towerType({ towers }: Tuning, kind: string): TowerType {
  return towers[kind] as TowerType;
}

export function enemyType({ enemies }: Tuning, kind: string): EnemyType {
  return enemies[kind] as EnemyType;
}

export function tierOf(tuning: Tuning, { kind, tier }: { kind: string; tier: number }): Tier {
  return towerType(tuning, kind).tiers[tier] as Tier;
}

/** The kinds of tower that can be built, in the order of their cards. */
export function availableTowers(tuning: Tuning): string[] {
  return kindsOf(tuning.towers).filter((kind) => towerType(tuning, kind).available);
}

export function starsFor({ starLives }: Tuning, lives: number): number {
  return 1 + starLives.filter((needed) => lives >= needed).length;
}
