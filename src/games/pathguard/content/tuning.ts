import type { StandardEntry } from '../../../sim/levels/content';
import type { EnemyType, Tuning } from '../rules/setup';

export const ENEMIES: readonly StandardEntry<EnemyType>[] = [
  { id: 'hopper', look: 'hopper', toughness: 1, speed: 1 },
];

export const TUNING: Omit<Tuning, 'enemies'> = {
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
    pattern: ['hopper'],
    last: 0,
  },
};
