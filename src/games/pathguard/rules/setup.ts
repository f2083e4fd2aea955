import * as v from 'valibot';
import { boardSchema, routeProblems } from '../../../sim/geometry/board';
import { contentSchema, unknownKind } from '../../../sim/levels/content';
import { originSchema } from '../../../sim/levels/level';
import { overLimit, shotsInFlight } from '../../../sim/levels/limits';
import type { Problem } from '../../../sim/levels/Problem';
import { idSchema, listOf, numberIn, seedSchema, wholeIn } from '../../../sim/levels/schemas';

/** A figure that changes with the wave number N: `base + perWave × N`. */
export interface Growth {
  base: number;
  perWave: number;
}

function growth(least: number, most: number, leastPerWave = 0): v.GenericSchema<Growth> {
  return v.object({ base: numberIn(least, most), perWave: numberIn(leastPerWave, most / 10) });
}

const coins = wholeIn(0, 1_000_000);

/** Each figure multiplies the wave's own. */
const enemiesSchema = contentSchema(
  ['hopper'],
  { toughness: numberIn(0.01, 100), speed: numberIn(0.1, 5) },
  {},
);

const tuningSchema = v.object({
  startingCoins: coins,
  startingLives: wholeIn(1, 1000),
  killReward: coins,
  waveReward: coins,
  /** Whether towers may be built and sold while a wave runs. */
  buildDuringWaves: v.boolean(),
  tower: v.object({
    cost: coins,
    /** Added to the cost for each tower that already stands. */
    costStep: coins,
    sellable: v.boolean(),
    /** The percentage of the price paid that selling refunds, once the tower has been through a wave. */
    refundPercent: wholeIn(0, 100),
    rangeCells: numberIn(0, 20),
    reloadSeconds: numberIn(0.05, 60),
    damage: numberIn(0, 1000),
  }),
  shot: v.object({
    cellsPerSecond: numberIn(1, 30),
    hitRadiusCells: numberIn(0, 2),
    /** How long a shot lasts beyond the time that it needs to cross the tower's range. */
    extraSeconds: numberIn(0, 2),
  }),
  waves: v.object({
    enemies: growth(1, 200),
    hitPoints: growth(1, 1000),
    cellsPerSecond: growth(0.1, 20),
    gapSeconds: growth(0, 10, -1),
    minGapSeconds: numberIn(0.01, 10),
    /** The kinds of enemy come in this order, over and over. */
    pattern: v.optional(listOf(idSchema, 1, 50), ['hopper']),
    /** Clearing this wave wins. With 0, the waves never end. */
    last: v.optional(wholeIn(0, 1000), 0),
  }),
  enemies: v.optional(enemiesSchema, { hopper: { order: 0, toughness: 1, speed: 1 } }),
});

export const MODES = ['classic', 'challenge'] as const;

export const setupSchema = v.pipe(
  v.object({
    origin: v.optional(originSchema),
    /** Which side of the game's choice of mode it is shown under. The rules never read it. */
    mode: v.picklist(MODES),
    seed: seedSchema,
    board: boardSchema,
    tuning: tuningSchema,
  }),
  v.transform((setup) => ({ ...setup, origin: setup.origin ?? { id: setup.mode, revision: 1 } })),
);

export type Mode = (typeof MODES)[number];
export type Tuning = v.InferOutput<typeof tuningSchema>;
export type EnemyType = Tuning['enemies'][string];
export type PathguardSetup = v.InferOutput<typeof setupSchema>;

/** How long a shot lasts if it hits nothing. */
export function shotSeconds({ tower, shot }: Tuning): number {
  return tower.rangeCells / shot.cellsPerSecond + shot.extraSeconds;
}

export function setupProblems({ board, tuning }: PathguardSetup): Problem[] {
  const road = new Set(board.route.map(({ x, y }) => `${x} ${y}`));
  const towers = board.columns * board.rows - road.size;
  return [
    ...overLimit('towers', towers, 'board'),
    ...routeProblems(board, 'board.route'),
    ...overLimit(
      'shots',
      towers * shotsInFlight(shotSeconds(tuning), tuning.tower.reloadSeconds),
      'tuning.tower',
    ),
    ...tuning.waves.pattern.flatMap((kind, index) =>
      unknownKind(tuning.enemies, kind, `tuning.waves.pattern.${index}`),
    ),
  ];
}
