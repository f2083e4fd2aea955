import type { Wave } from '../rules/setup';

type GroupRow = readonly [count: number, kind: string, gapSeconds: number, delaySeconds?: number];

function wave(toughness: number, bonus: number, ...rows: GroupRow[]): Wave {
  const groups = rows.map(([count, kind, gapSeconds, delaySeconds = 0]) => ({
    kind,
    count,
    gapSeconds,
    delaySeconds,
  }));
  return { toughness, bonus, groups };
}

/** Each enemy kind first appears in small numbers, and later dominates a wave. */
export const WAVES: Wave[] = [
  wave(1.3, 25, [10, 'drone', 1.1]),
  wave(1.75, 30, [8, 'drone', 0.8], [4, 'cruiser', 1.8, 6]),
  wave(2.15, 30, [9, 'cruiser', 1.3], [6, 'drone', 0.5, 9]),
  wave(2.2, 35, [12, 'speedster', 0.6], [10, 'drone', 0.4, 7]),
  wave(2.1, 40, [3, 'tank', 3], [8, 'cruiser', 1.2, 3]),
  wave(2.6, 40, [16, 'drone', 0.25], [16, 'drone', 0.25, 8]),
  wave(2.8, 45, [7, 'shieldBearer', 1.5], [10, 'speedster', 0.5, 9]),
  wave(3.3, 45, [8, 'mutant', 1.5], [10, 'drone', 0.4, 8]),
  wave(3.7, 50, [4, 'tank', 2.5], [12, 'cruiser', 0.7, 4]),
  wave(3.8, 80, [1, 'boss', 0], [14, 'drone', 0.5, 5], [8, 'speedster', 0.5, 14]),
  wave(5.1, 55, [12, 'shieldBearer', 1], [8, 'cruiser', 0.8, 10]),
  wave(5.6, 55, [20, 'speedster', 0.25], [16, 'cruiser', 0.5, 3], [20, 'speedster', 0.25, 12]),
  wave(6.6, 60, [16, 'mutant', 1], [12, 'drone', 0.3, 10]),
  wave(7.2, 60, [10, 'tank', 1.6], [10, 'speedster', 0.4, 14]),
  wave(9.5, 65, [30, 'drone', 0.16], [14, 'cruiser', 0.35, 4], [30, 'drone', 0.16, 11]),
  wave(11.8, 65, [22, 'shieldBearer', 0.65], [16, 'speedster', 0.3, 12]),
  wave(10.7, 70, [20, 'mutant', 0.85], [12, 'cruiser', 0.6, 10]),
  wave(11.2, 70, [12, 'tank', 1.3], [30, 'drone', 0.2, 12]),
  wave(12.6, 80, [14, 'shieldBearer', 0.7], [10, 'mutant', 1, 7], [30, 'speedster', 0.2, 14]),
  wave(
    11.4,
    200,
    [4, 'boss', 7],
    [16, 'drone', 0.3, 4],
    [6, 'shieldBearer', 1, 11],
    [16, 'speedster', 0.3, 22],
  ),
];
