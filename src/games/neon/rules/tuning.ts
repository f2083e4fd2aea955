import * as v from 'valibot';
import { contentSchema, kindsOf } from '../../../sim/levels/content';
import { listOf, numberIn, wholeIn } from '../../../sim/levels/schemas';
import { enemyTraits, missionSchema, specialistFields } from './mission/tuning';
import type { PlotKind } from './track';

/** The models that the view has. */
export const BASE_LOOKS = ['blaster', 'sniper', 'rapid', 'cannon', 'shock', 'ice'] as const;
export type BaseLook = (typeof BASE_LOOKS)[number];

/** Two for each base look, in the same order. */
// prettier-ignore
export const SPECIALIST_LOOKS = [
  'flak', 'spotter', 'railgun', 'headhunter', 'gatling', 'scorcher',
  'mortar', 'repulsor', 'arc', 'capacitor', 'cryo', 'brittle',
] as const;
export type SpecialistLook = (typeof SPECIALIST_LOOKS)[number];

export const TOWER_LOOKS = [...BASE_LOOKS, ...SPECIALIST_LOOKS] as const;
export type TowerLook = (typeof TOWER_LOOKS)[number];

export function specialistLooksOf(base: BaseLook): TowerLook[] {
  return SPECIALIST_LOOKS.filter((look) => baseLookOf(look) === base);
}

export function baseLookOf(look: TowerLook): BaseLook {
  return BASE_LOOKS[SPECIALIST_LOOKS.indexOf(look as SpecialistLook) >> 1] ?? (look as BaseLook);
}

// prettier-ignore
export const ENEMY_LOOKS = [
  'drone', 'cruiser', 'tank', 'speedster', 'shieldBearer', 'mutant', 'boss',
  'glider', 'ghost', 'carrier', 'jammer', 'curfew', 'tug', 'auger',
] as const;
export type EnemyLook = (typeof ENEMY_LOOKS)[number];

export const ATTACKS = ['bolt', 'shell', 'lightning', 'frost', 'rail', 'discharge'] as const;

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
  /** `frost` hits all in range, and so does `discharge`, when the player fires it. `rail` hits all in a line. */
  attack: v.picklist(ATTACKS),
  /** The speed of a bolt or a shell. */
  cellsPerSecond: numberIn(1, 200),
  /** A heavy tower does not target an enemy that shots already in flight will kill. */
  heavy: v.boolean(),
  piercesArmor: v.boolean(),
  /** Multiplies the tower's damage against shields. */
  shieldFactor: numberIn(0.1, 10),
  tiers: listOf(tierSchema, 1, 3),
  ...specialistFields,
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
  ...enemyTraits,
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
  mission: v.optional(missionSchema),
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

/** A tower, or one that is planned. */
export interface Placed {
  readonly kind: string;
  readonly tier: number;
  readonly plot?: PlotKind | undefined;
}

export function rangeOf(tuning: Tuning, tower: Placed): number {
  const { rangeCells } = tierOf(tuning, tower);
  return tower.plot === 'raised' ? rangeCells * (tuning.mission?.raisedRange ?? 1) : rangeCells;
}

export function hitsAllInRange({ attack }: TowerType): boolean {
  return attack === 'frost' || attack === 'discharge';
}

/** The kinds that a tower of this kind can become. */
export function specialisationsOf(tuning: Tuning, base: string | undefined): string[] {
  return kindsOf(tuning.towers).filter((kind) => {
    const { available, from } = towerType(tuning, kind);
    return available && from === base;
  });
}

/** The kinds of tower that can be built, in the order of their cards. */
export function availableTowers(tuning: Tuning): string[] {
  return specialisationsOf(tuning, undefined);
}

/** The kinds that do extra damage to what this one inflicts, or inflict what it does extra damage to. */
export function partnersOf(tuning: Tuning, kind: string): string[] {
  const feeds = (a: TowerType, b: TowerType): boolean =>
    a.inflicts !== undefined && a.inflicts.ailment === b.bonus?.against;
  const own = towerType(tuning, kind);
  return kindsOf(tuning.towers).filter((other) => {
    const type = towerType(tuning, other);
    return type.available && (feeds(own, type) || feeds(type, own));
  });
}

export function starsFor({ starLives }: Tuning, lives: number): number {
  return 1 + starLives.filter((needed) => lives >= needed).length;
}
