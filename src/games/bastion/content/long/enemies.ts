import type { StandardEntry } from '../../../../sim/levels/content';
import type { EnemyEntry } from '../../rules/long/enemySchema';
import type { EnemyLook } from '../../rules/long/looks';

type Figures = [
  health: number,
  damage: number,
  attackSeconds: number,
  cellsPerSecond: number,
  radius: number,
  mass: number,
];

function enemy(id: EnemyLook, figures: Figures, rest: Partial<EnemyEntry> = {}): StandardEntry<EnemyEntry> {
  const [health, damage, attackSeconds, cellsPerSecond, radius, mass] = figures;
  return { id, look: id, health, damage, attackSeconds, cellsPerSecond, radius, mass, ...rest };
}

const CHAMPION: Partial<EnemyEntry> = { traits: ['heavy'], standOff: 5.3, yields: 0.5 };

// prettier-ignore
export const ENEMIES: readonly StandardEntry<EnemyEntry>[] = [
  enemy('raider', [16, 1.2, 1.6, 0.85, 0.3, 1]),
  enemy('hound', [8, 0.8, 1, 1.7, 0.26, 0.6]),
  enemy('archer', [16, 1.5, 3, 0.7, 0.28, 1], { standOff: 5.4 }),
  enemy('brute', [75, 9, 3, 0.55, 0.5, 8], { traits: ['heavy'], armour: 4, wrecking: 2 }),
  enemy('shield', [42, 2, 2, 0.75, 0.38, 4], { traits: ['shield'] }),
  enemy('sapper', [26, 12, 2, 1.1, 0.32, 1], { traits: ['heavy'], wrecking: 5, keg: { damage: 30, radius: 1.5 } }),
  enemy('catapult', [55, 10, 6, 0.45, 0.55, 12], { traits: ['heavy'], standOff: 6.7 }),
  enemy('banner', [32, 2, 2, 0.65, 0.32, 2], { traits: ['banner'], standOff: 6.5 }),
  enemy('crow', [10, 0.8, 1.2, 1.1, 0.26, 0.5], { traits: ['flies'] }),
  enemy('hexer', [34, 4, 4.5, 0.6, 0.32, 2], { traits: ['heavy'], standOff: 6.4, drain: 3 }),
  enemy('wagon', [80, 6, 1.5, 0.5, 0.6, 15], { carries: { kind: 'raider', count: 7 } }),

  enemy('breaker', [430, 8, 1, 1.3, 0.75, 200], {
    ...CHAMPION,
    wrecking: 2,
    moves: [
      { type: 'charge', amount: 20, seconds: 4.5, breakAt: 64 },
      { type: 'summon', amount: 6, kind: 'hound', seconds: 4, breakAt: 48 },
    ],
  }),
  enemy('mireQueen', [380, 8, 1, 1.3, 0.7, 200], {
    ...CHAMPION,
    moves: [
      { type: 'curse', amount: 2, seconds: 4, breakAt: 33 },
      { type: 'barrage', amount: 21, seconds: 4.5, breakAt: 44 },
      { type: 'summon', amount: 7, kind: 'crow', seconds: 4, breakAt: 33 },
      { type: 'mend', amount: 15, seconds: 4.5, breakAt: 38 },
    ],
  }),
  enemy('winterKing', [560, 10, 1, 1.3, 0.8, 200], {
    ...CHAMPION,
    wrecking: 2,
    moves: [
      { type: 'barrage', amount: 26, seconds: 4.5, breakAt: 34 },
      { type: 'quake', amount: 30, seconds: 4, breakAt: 29 },
      { type: 'charge', amount: 36, seconds: 4, breakAt: 34 },
      { type: 'summon', amount: 2, kind: 'shield', seconds: 4, breakAt: 25 },
    ],
  }),
];
