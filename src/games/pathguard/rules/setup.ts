import { generateRoute } from './generateRoute';
import { cellsThrough, type Board } from './board';

/** A figure that changes with the wave number N: `base + perWave × N`. */
export interface Growth {
  readonly base: number;
  readonly perWave: number;
}

export interface Tuning {
  readonly startingCoins: number;
  readonly startingLives: number;
  readonly killReward: number;
  readonly waveReward: number;
  /** Whether towers may be built and sold while a wave runs. */
  readonly buildDuringWaves: boolean;
  readonly tower: {
    readonly cost: number;
    /** Added to the cost for each tower that already stands. */
    readonly costStep: number;
    readonly sellable: boolean;
    /** Of the price paid, for a tower that has seen a wave. */
    readonly refundPercent: number;
    readonly rangeCells: number;
    readonly reloadSeconds: number;
    readonly damage: number;
  };
  readonly shot: {
    readonly cellsPerSecond: number;
    readonly hitRadiusCells: number;
    /** How long a shot lasts beyond the time that it needs to cross the tower's range. */
    readonly extraSeconds: number;
  };
  readonly waves: {
    readonly enemies: Growth;
    readonly hitPoints: Growth;
    readonly cellsPerSecond: Growth;
    readonly gapSeconds: Growth;
    readonly minGapSeconds: number;
  };
}

export type Mode = 'classic' | 'challenge';

export interface PathguardSetup {
  /** A label for the player's records. The rules never read it: the modes differ by board and tuning alone. */
  readonly mode: Mode;
  readonly seed: number;
  readonly board: Board;
  readonly tuning: Tuning;
}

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

// In Classic the board fills up whatever the player does. Rising prices keep towers few, so each place counts.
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
