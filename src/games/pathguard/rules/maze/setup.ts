import * as v from 'valibot';
import { MAX_SIDE } from '../../../../sim/geometry/board';
import { contentSchema } from '../../../../sim/levels/content';
import { originSchema } from '../../../../sim/levels/level';
import { idSchema, listOf, numberIn, seedSchema, wholeIn } from '../../../../sim/levels/schemas';
import { t } from '../../../../sim/text';
import { GROUND } from './Island';
import { SHAPE_NAMES } from './shapes';

export const REGIONS = ['meadow', 'fen', 'peak'] as const;
export type Region = (typeof REGIONS)[number];

export const MACHINE_LOOKS = ['lance', 'mortar', 'bell', 'mast', 'coil', 'cannon'] as const;
export type MachineLook = (typeof MACHINE_LOOKS)[number];

// prettier-ignore
export const ENEMY_LOOKS = [
  'hopper', 'runner', 'flier', 'splitter', 'mite', 'armoured', 'leaper', 'breaker', 'toad', 'whale', 'ram',
] as const;
export type EnemyLook = (typeof ENEMY_LOOKS)[number];

const coins = wholeIn(0, 1_000_000);
const cells = numberIn(0, 20);
const flag = v.optional(v.boolean());

const WEAPON = {
  cost: coins,
  /** From its pivot. High ground adds to it. */
  rangeCells: cells,
  reloadSeconds: numberIn(0.1, 60),
  damage: numberIn(0.1, 10_000),
};

/** At the enemy with least way left, or with `picksStrongest` the one with most health. Fliers come before either. */
const BOLT = {
  ...WEAPON,
  attack: v.literal('bolt'),
  reachesFliers: flag,
  picksStrongest: flag,
  /** Each picks its own target. */
  bolts: v.optional(wholeIn(1, 8)),
  stunSeconds: v.optional(numberIn(0, 10)),
};

const weaponSchema = v.variant('attack', [
  v.object(BOLT),
  /** At all that stand in its own row or column, on both sides. */
  v.object({ ...WEAPON, attack: v.literal('beam'), piercesArmour: flag }),
  v.object({
    ...WEAPON,
    attack: v.literal('shell'),
    blindCells: cells,
    splashCells: cells,
    flightSeconds: numberIn(0.1, 3),
  }),
  /** At all in range. Until the toll fades they lose `slow` of their speed, and take `frailty` more damage. */
  v.object({
    ...WEAPON,
    attack: v.literal('toll'),
    slow: numberIn(0, 0.9),
    frailty: v.optional(numberIn(0, 5)),
    fadeSeconds: numberIn(0, 10),
  }),
  /** At the first in range, and then from each to the nearest that it has not yet struck. */
  v.object({ ...WEAPON, attack: v.literal('arc'), jumps: wholeIn(0, 20), jumpCells: cells }),
]);

const machinesSchema = contentSchema(
  MACHINE_LOOKS,
  {
    shape: v.picklist(SHAPE_NAMES),
    available: v.optional(v.boolean(), true),
    tiers: listOf(weaponSchema, 1, 2),
  },
  {},
);

const enemiesSchema = contentSchema(
  ENEMY_LOOKS,
  {
    health: numberIn(0.1, 100_000),
    cellsPerSecond: numberIn(0.2, 10),
    /** The lives that it takes at the goal. */
    lives: wholeIn(1, 1000),
    /** Taken from every hit, which still does a tenth of its damage. */
    armour: v.optional(numberIn(0, 1000)),
    /** It flies straight to each stop. */
    flies: flag,
    /** Each cell straight on adds `perCell` to its speed, as a share, up to `most` times its own. A turn ends that. */
    sprints: v.optional(v.object({ perCell: numberIn(0, 2), most: numberIn(1, 5) })),
    /** How many times it may hop over a single tower. */
    leaps: v.optional(wholeIn(0, 5)),
    breaks: v.optional(v.object({ towers: wholeIn(1, 5), seconds: numberIn(0, 20) })),
    /** What it leaves when it dies. */
    splits: v.optional(v.object({ kind: idSchema, count: wholeIn(1, 10) })),
    /** What it sets down as it goes, wherever there is a way on. */
    drops: v.optional(v.object({ kind: idSchema, everySeconds: numberIn(0.5, 60) })),
    boss: flag,
  },
  {},
);

const tuningSchema = v.object({
  startingCoins: coins,
  startingLives: wholeIn(1, 1000),
  /** Of the price paid, once a tower or a machine has been through a wave. */
  refundPercent: wholeIn(0, 100),
  /** `costStep` is added to the cost for each tower that stands. */
  tower: v.object({ ...BOLT, costStep: coins }),
  highGroundCells: cells,
  /** The share of its speed that a walker keeps in mud. */
  mudSpeed: numberIn(0.1, 1),
  machines: machinesSchema,
  enemies: enemiesSchema,
});

export const groundSchema = listOf(
  v.pipe(
    v.string(),
    v.maxLength(MAX_SIDE, () => t('A row has up to {limit} cells', { limit: MAX_SIDE })),
    v.check(
      (row) => [...row].every((letter) => Object.hasOwn(GROUND, letter)),
      () =>
        t('A row may hold only spaces and {letters}', {
          letters: Object.keys(GROUND).join('').replace(' ', ''),
        }),
    ),
  ),
  2,
  MAX_SIDE,
);

export const MAX_WAVES = 60;

export const waveSchema = v.strictObject({
  /** It multiplies the health of all in the wave. */
  toughness: numberIn(0.01, 10_000),
  /** For clearing it. */
  reward: coins,
  packs: listOf(
    v.strictObject({
      /** From the start of the wave until its first. */
      seconds: numberIn(0, 120),
      kind: idSchema,
      count: wholeIn(1, 60),
      gapSeconds: numberIn(0.05, 10),
      /** From 0, in the order of their digits. */
      spawn: v.optional(wholeIn(0, 2), 0),
    }),
    1,
    12,
  ),
});

/** In place of a list of waves. Each wave is one of two that the seed offers. */
export const endlessSchema = v.strictObject({
  /** Toughness at wave N is `1 + perWave × (N − 1)`, multiplied by `growth` for each wave before it. */
  perWave: numberIn(0, 10),
  growth: numberIn(1.01, 2),
  reward: coins,
  /** What the harder offer multiplies its toughness by, and what it adds to its reward. */
  harder: numberIn(1, 10),
  bonus: coins,
});

export const setupSchema = v.object({
  origin: originSchema,
  mode: v.literal('maze'),
  seed: seedSchema,
  /** It chooses the scenery. The rules never read it. */
  region: v.picklist(REGIONS),
  ground: groundSchema,
  /** The first wave that can cross the bridges. Without it they are open from the start. */
  bridgeWave: v.optional(wholeIn(1, MAX_WAVES)),
  waves: listOf(waveSchema, 0, MAX_WAVES),
  endless: v.optional(endlessSchema),
  tuning: tuningSchema,
});

export type MazeSetup = v.InferOutput<typeof setupSchema>;
export type Tuning = MazeSetup['tuning'];
export type Weapon = v.InferOutput<typeof weaponSchema>;
export type MachineType = Tuning['machines'][string];
export type EnemyType = Tuning['enemies'][string];
export type Wave = MazeSetup['waves'][number];
export type Pack = Wave['packs'][number];

export function machineType({ machines }: Tuning, kind: string): MachineType {
  return machines[kind] as MachineType;
}

export function enemyType({ enemies }: Tuning, kind: string): EnemyType {
  return enemies[kind] as EnemyType;
}

export function bridgesOpen({ bridgeWave = 1 }: MazeSetup, wave: number): boolean {
  return wave >= bridgeWave;
}
