import type { StandardEntry } from '../../../sim/levels/content';
import type { EnemyType, TowerType, Tuning } from '../rules/tuning';
import { enemy, tower } from './roster';

/** In a mission a tower has one upgrade, and then specialises. */
export const MISSION_TUNING: Pick<Tuning, 'maxUpgrades' | 'mission'> = {
  maxUpgrades: 1,
  mission: {
    maxTowers: 400,
    buildsInWaves: true,
    raisedRange: 1.3,
    poweredRate: 1.4,
    overdriveRate: 2,
    junctions: { available: true, cooldownSeconds: 3 },
    abilities: {
      emp: { available: true, cooldownSeconds: 30, radiusCells: 1.8, seconds: 3 },
      overdrive: { available: true, cooldownSeconds: 40, radiusCells: 1.5, seconds: 6 },
    },
    markedDamage: 1.3,
    burnPerSecond: 22,
    steadySeconds: 2,
    cloakCells: 1.5,
    endlessGrowth: 1.12,
  },
};

/** Four of them inflict what another four do extra damage against. */
// prettier-ignore
export const SPECIALISTS: readonly StandardEntry<TowerType>[] = [
  tower('flak', { from: 'blaster', cellsPerSecond: 18, bonus: { against: 'flying', factor: 3 } },
    [{ cost: 150, damage: 46, reloadSeconds: 0.5, rangeCells: 3.4, splashCells: 0.55 }]),
  tower('spotter', { from: 'blaster', reveals: true, inflicts: { ailment: 'marked', seconds: 3 } },
    [{ cost: 150, damage: 32, reloadSeconds: 0.55, rangeCells: 3.8 }]),
  tower('railgun', { from: 'sniper', attack: 'rail', piercesArmor: true },
    [{ cost: 240, damage: 220, reloadSeconds: 2.8, rangeCells: 7 }]),
  tower('headhunter', { from: 'sniper', cellsPerSecond: 50, heavy: true, piercesArmor: true, executesBelow: 0.25, bonus: { against: 'marked', factor: 1.5 } },
    [{ cost: 240, damage: 390, reloadSeconds: 2.6, rangeCells: 6.5 }]),
  tower('gatling', { from: 'rapid', cellsPerSecond: 20, spinUp: { shots: 25, factor: 3 }, bonus: { against: 'brittle', factor: 1.5 } },
    [{ cost: 170, damage: 14, reloadSeconds: 0.1, rangeCells: 2.5 }]),
  tower('scorcher', { from: 'rapid', cellsPerSecond: 12, inflicts: { ailment: 'burning', seconds: 5 } },
    [{ cost: 160, damage: 14, reloadSeconds: 0.2, rangeCells: 2.2, splashCells: 0.7 }]),
  tower('mortar', { from: 'cannon', attack: 'shell', cellsPerSecond: 7, heavy: true, bonus: { against: 'frozen', factor: 2 } },
    [{ cost: 220, damage: 150, reloadSeconds: 2.6, rangeCells: 6.5, splashCells: 1.4 }]),
  tower('repulsor', { from: 'cannon', attack: 'shell', cellsPerSecond: 8, knockbackCells: 1.6 },
    [{ cost: 190, damage: 85, reloadSeconds: 2, rangeCells: 3.4, splashCells: 1.3 }]),
  tower('arc', { from: 'shock', attack: 'lightning', shieldFactor: 3, keptPerJump: 0.88, bonus: { against: 'burning', factor: 1.6 } },
    [{ cost: 200, damage: 55, reloadSeconds: 0.9, rangeCells: 3.1, jumps: 9 }]),
  tower('capacitor', { from: 'shock', attack: 'discharge', shieldFactor: 3, inflicts: { ailment: 'stunned', seconds: 1.5 } },
    [{ cost: 200, damage: 1000, reloadSeconds: 10, rangeCells: 2.9 }]),
  tower('cryo', { from: 'ice', attack: 'frost', inflicts: { ailment: 'frozen', seconds: 1.4 } },
    [{ cost: 180, damage: 24, reloadSeconds: 4, rangeCells: 2.7, slow: 0.3 }]),
  tower('brittle', { from: 'ice', attack: 'frost', inflicts: { ailment: 'brittle', seconds: 4 } },
    [{ cost: 90, damage: 6, reloadSeconds: 0.5, rangeCells: 3.2 }]),
];

const BOSS = { bounty: 150, livesCost: 12, boss: true };

// prettier-ignore
export const MISSION_ENEMIES: readonly StandardEntry<EnemyType>[] = [
  enemy('glider', { health: 60, cellsPerSecond: 1.6, bounty: 7, flies: true }),
  enemy('ghost', { health: 85, cellsPerSecond: 1.5, bounty: 9, cloaked: true }),
  enemy('carrier', { health: 280, armor: 24, cellsPerSecond: 0.9, bounty: 12, livesCost: 3, carries: { kind: 'speedster', count: 5 } }),
  enemy('jammer', { health: 150, armor: 6, cellsPerSecond: 1.2, bounty: 16, jamCells: 2.3 }),
  enemy('curfew', { ...BOSS, health: 700, armor: 10, cellsPerSecond: 0.6, attack: { type: 'blackout', phases: [
    { speed: 1, waitSeconds: 6, warnSeconds: 3, actSeconds: 6, radiusCells: 1.6 },
    { speed: 1, waitSeconds: 4, warnSeconds: 3, actSeconds: 6, radiusCells: 2.1 },
    { speed: 1.2, waitSeconds: 2, warnSeconds: 3, actSeconds: 6, radiusCells: 2.4 },
  ] } }),
  enemy('tug', { ...BOSS, health: 850, armor: 40, cellsPerSecond: 0.65, attack: { type: 'dome', phases: [
    { speed: 1, waitSeconds: 2, warnSeconds: 2, actSeconds: 9, radiusCells: 2.6 },
    { speed: 1, waitSeconds: 1, warnSeconds: 2, actSeconds: 11, radiusCells: 2.3 },
    { speed: 1.25, waitSeconds: 0.5, warnSeconds: 2, actSeconds: 13, radiusCells: 2 },
  ] } }),
  enemy('auger', { ...BOSS, health: 1500, armor: 22, cellsPerSecond: 0.6, attack: { type: 'drill', phases: [
    { speed: 1, warnSeconds: 6 },
    { speed: 1.15, warnSeconds: 5 },
    { speed: 1.3, warnSeconds: 4 },
  ] } }),
];
