import * as v from 'valibot';
import { boardSchema, cellsThrough } from '../../../sim/geometry/board';
import { numberIn, seedSchema, wholeIn } from '../../../sim/levels/schemas';
import { generateRoute } from '../levels/generateRoute';

/** A figure that changes with the wave number N: `base + perWave × N`. */
export interface Growth {
  base: number;
  perWave: number;
}

function growth(least: number, most: number, leastPerWave = 0): v.GenericSchema<Growth> {
  return v.object({ base: numberIn(least, most), perWave: numberIn(leastPerWave, most / 10) });
}

const coins = wholeIn(0, 1_000_000);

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
  }),
});

export const MODES = ['classic', 'challenge'] as const;

export const setupSchema = v.object({
  /** A label for the player's records. The rules never read it: the modes differ by board and tuning alone. */
  mode: v.picklist(MODES),
  seed: seedSchema,
  board: boardSchema,
  tuning: tuningSchema,
});

export type Mode = (typeof MODES)[number];
export type Tuning = v.InferOutput<typeof tuningSchema>;
export type PathguardSetup = v.InferOutput<typeof setupSchema>;

const COLUMNS = 14;
const ROWS = 10;

const CLASSIC_ROUTE = cellsThrough([
  { x: 0, y: 2 },
  { x: 4, y: 2 },
  { x: 4, y: 5 },
  { x: 8, y: 5 },
  { x: 8, y: 2 },
  { x: 13, y: 2 },
]);

const CLASSIC: Tuning = {
  startingCoins: 50,
  startingLives: 20,
  killReward: 5,
  waveReward: 10,
  buildDuringWaves: true,
  tower: {
    cost: 25,
    costStep: 0,
    sellable: false,
    refundPercent: 70,
    rangeCells: 3.1,
    reloadSeconds: 0.42,
    damage: 1,
  },
  shot: { cellsPerSecond: 8.5, hitRadiusCells: 0.3, extraSeconds: 0.25 },
  waves: {
    enemies: { base: 6, perWave: 1.8 },
    hitPoints: { base: 2, perWave: 0.6 },
    cellsPerSecond: { base: 1.15, perWave: 0.06 },
    gapSeconds: { base: 0.55, perWave: -0.015 },
    minGapSeconds: 0.22,
  },
};

// In Classic the board fills up whatever the player does. Here rising prices limit the towers, so placement matters.
const CHALLENGE: Tuning = {
  ...CLASSIC,
  buildDuringWaves: false,
  tower: { ...CLASSIC.tower, costStep: 10, sellable: true },
};

export function createSetup(mode: Mode, seed: number): PathguardSetup {
  const classic = mode === 'classic';
  const route = classic ? CLASSIC_ROUTE : generateRoute(seed, COLUMNS, ROWS);
  return {
    mode,
    seed,
    board: { columns: COLUMNS, rows: ROWS, route },
    tuning: classic ? CLASSIC : CHALLENGE,
  };
}
