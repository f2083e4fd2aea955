import * as v from 'valibot';
import { numberIn, tableOf, wholeIn } from '../../../sim/levels/schemas';

export const TOWER_KINDS = ['blaster', 'sniper', 'rapid', 'cannon', 'shock', 'ice'] as const;
export type TowerKind = (typeof TOWER_KINDS)[number];

export const ENEMY_KINDS = [
  'drone',
  'cruiser',
  'tank',
  'speedster',
  'shieldBearer',
  'mutant',
  'boss',
] as const;
export type EnemyKind = (typeof ENEMY_KINDS)[number];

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

const towerSchema = v.object({
  available: v.boolean(),
  attack: v.picklist(['bolt', 'shell', 'lightning', 'frost']),
  /** The speed of a bolt or a shell. */
  cellsPerSecond: numberIn(1, 200),
  /** A heavy tower does not target an enemy that shots already in flight will kill. */
  heavy: v.boolean(),
  piercesArmor: v.boolean(),
  /** Multiplies the tower's damage against shields. */
  shieldFactor: numberIn(0.1, 10),
  tiers: v.pipe(v.array(tierSchema), v.length(3)),
});

const NO_TIER = { cost: 0, damage: 0, reloadSeconds: 1, rangeCells: 0, splashCells: 0, jumps: 0, slow: 0 };
/** The default for a tower kind that was added after a stored run was recorded. */
const ABSENT: TowerType = {
  available: false,
  attack: 'bolt',
  cellsPerSecond: 1,
  heavy: false,
  piercesArmor: false,
  shieldFactor: 1,
  tiers: [NO_TIER, NO_TIER, NO_TIER],
};

const enemySchema = v.object({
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
});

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
  towers: tableOf(TOWER_KINDS, v.optional(towerSchema, ABSENT)),
  enemies: tableOf(ENEMY_KINDS, enemySchema),
});

export type Tier = v.InferOutput<typeof tierSchema>;
export type TowerType = v.InferOutput<typeof towerSchema>;
export type EnemyType = v.InferOutput<typeof enemySchema>;
export type Tuning = v.InferOutput<typeof tuningSchema>;

export function tierOf({ towers }: Tuning, { kind, tier }: { kind: TowerKind; tier: number }): Tier {
  return towers[kind].tiers[tier] as Tier;
}
