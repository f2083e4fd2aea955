import * as v from 'valibot';
import { numberIn, seedSchema, wholeIn } from '../../../sim/levels/schemas';
import { CARDS, UPGRADES } from '../content/cards';
import { tuningSchema, type Tuning } from './tuning';

const weight = numberIn(0, 1000);
const waveSchema = v.object({
  count: wholeIn(1, 2000),
  /** From the first spawn to the last. */
  seconds: numberIn(0, 300),
  /** Enemies spawn in packs of about this size. Each pack comes from one direction. */
  pack: wholeIn(1, 100),
  toughness: numberIn(0.01, 100),
  weights: v.object({ raider: numberIn(0.01, 1000), archer: weight, brute: weight }),
  champion: v.boolean(),
});

export const setupSchema = v.object({
  seed: seedSchema,
  /** Enemies appear on this circle. */
  arenaRadius: numberIn(4, 40),
  waves: v.pipe(v.array(waveSchema), v.minLength(1), v.maxLength(50)),
  tuning: tuningSchema,
});

export type Wave = v.InferOutput<typeof waveSchema>;
export type BastionSetup = v.InferOutput<typeof setupSchema>;

type WaveRow = readonly [
  count: number,
  seconds: number,
  pack: number,
  toughness: number,
  archer: number,
  brute: number,
];

// Archers and brutes are weighted against 100 raiders.
const WAVE_ROWS: readonly WaveRow[] = [
  [18, 24, 3, 1, 0, 0],
  [28, 26, 4, 1.35, 0, 0],
  [36, 28, 5, 1.6, 15, 0],
  [42, 30, 6, 1.7, 18, 5],
  [36, 30, 5, 1.7, 20, 5],
  [44, 32, 6, 1.9, 22, 7],
  [48, 32, 6, 2.05, 24, 8],
  [52, 34, 6, 2.2, 26, 9],
  [56, 34, 7, 2.35, 28, 10],
  [50, 34, 7, 2.4, 28, 10],
  [62, 36, 7, 2.8, 30, 12],
  [66, 36, 8, 2.95, 30, 13],
  [70, 36, 8, 3.1, 32, 14],
  [74, 38, 8, 3.25, 32, 15],
  [72, 38, 9, 3.3, 32, 15],
];

const TUNING: Tuning = {
  toughness: 1.41,
  tower: {
    health: 200,
    maxBarrier: 100,
    radius: 1,
    meleeReach: 1.8,
    meleeTargets: 5,
    bowshot: 5.5,
    arrowCellsPerSecond: 14,
  },
  stats: {
    sharpness: { base: 1, max: 2.4 },
    meleeDamage: { base: 10, max: 70 },
    meleeRate: { base: 0.7, max: 3 },
    rangedDamage: { base: 9, max: 24 },
    rangedRate: { base: 1.2, max: 4.5 },
    arrows: { base: 1, max: 6 },
    fireRadius: { base: 0, max: 1.4 },
    thorns: { base: 0, max: 200 },
    leech: { base: 0, max: 1.5 },
    power: { base: 1, max: 6 },
    energyRate: { base: 0.45, max: 1 },
  },
  energy: { start: 5, max: 10, perKill: 0.1, discardCost: 1 },
  hand: { opening: 3, max: 4, drawSeconds: 3.5 },
  rewards: { choices: 3, smallestDeck: 5, weights: { common: 6, rare: 4, epic: 2 } },
  stunnedDamage: 1.5,
  boltCellsPerSecond: 7,
  rage: { afterSeconds: 20, perSecond: 0.05 },
  enemies: {
    raider: {
      health: 20,
      damage: 2,
      attackSeconds: 1.3,
      cellsPerSecond: 1.1,
      radius: 0.3,
      mass: 1,
      standOff: 0,
      yields: 1,
    },
    archer: {
      health: 14,
      damage: 2,
      attackSeconds: 2.8,
      cellsPerSecond: 0.95,
      radius: 0.28,
      mass: 1,
      standOff: 3,
      yields: 1,
    },
    brute: {
      health: 85,
      damage: 7,
      attackSeconds: 2.4,
      cellsPerSecond: 0.55,
      radius: 0.5,
      mass: 8,
      standOff: 0,
      yields: 1,
    },
    champion: {
      health: 400,
      damage: 14,
      attackSeconds: 2.8,
      cellsPerSecond: 0.45,
      radius: 0.75,
      mass: 30,
      standOff: 0,
      yields: 0.6,
    },
  },
  cards: [...CARDS],
  upgrades: [...UPGRADES],
};

export function createSetup(seed: number): BastionSetup {
  const waves = WAVE_ROWS.map(([count, seconds, pack, toughness, archer, brute], index) => {
    return {
      count,
      seconds,
      pack,
      toughness,
      weights: { raider: 100, archer, brute },
      champion: index % 5 === 4,
    };
  });
  return { seed, arenaRadius: 7.5, waves, tuning: TUNING };
}
