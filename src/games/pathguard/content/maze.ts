import type { StandardEntry } from '../../../sim/levels/content';
import type { EnemyType, MachineType, Tuning } from '../rules/maze/setup';

// prettier-ignore
export const MACHINES: readonly StandardEntry<MachineType>[] = [
  { id: 'lance', look: 'lance', shape: 'line', available: true, tiers: [
    { attack: 'beam', cost: 25, rangeCells: 7.5, reloadSeconds: 1.2, damage: 11 },
    { attack: 'beam', cost: 40, rangeCells: 7.5, reloadSeconds: 1.2, damage: 17, piercesArmour: true },
  ] },
  { id: 'mortar', look: 'mortar', shape: 'corner', available: true, tiers: [
    { attack: 'shell', cost: 35, rangeCells: 5.5, blindCells: 3, reloadSeconds: 2.4, damage: 20, splashCells: 1.2, flightSeconds: 0.8 },
    { attack: 'shell', cost: 45, rangeCells: 5.5, blindCells: 3, reloadSeconds: 2.4, damage: 26, splashCells: 1.8, flightSeconds: 0.8 },
  ] },
  { id: 'bell', look: 'bell', shape: 'square', available: true, tiers: [
    { attack: 'toll', cost: 35, rangeCells: 3, reloadSeconds: 1.2, damage: 2, slow: 0.5, fadeSeconds: 1.5 },
    { attack: 'toll', cost: 45, rangeCells: 3, reloadSeconds: 1.2, damage: 2, slow: 0.5, frailty: 0.4, fadeSeconds: 1.5 },
  ] },
  { id: 'mast', look: 'mast', shape: 'tee', available: true, tiers: [
    { attack: 'bolt', cost: 25, rangeCells: 3.5, reloadSeconds: 0.4, damage: 5, reachesFliers: true },
    { attack: 'bolt', cost: 45, rangeCells: 3.5, reloadSeconds: 0.4, damage: 5, reachesFliers: true, bolts: 2 },
  ] },
  { id: 'coil', look: 'coil', shape: 'zigzag', available: true, tiers: [
    { attack: 'arc', cost: 35, rangeCells: 2.6, reloadSeconds: 1, damage: 8, jumps: 4, jumpCells: 1.6 },
    { attack: 'arc', cost: 45, rangeCells: 2.6, reloadSeconds: 1, damage: 10, jumps: 9, jumpCells: 2.2 },
  ] },
  { id: 'cannon', look: 'cannon', shape: 'cross', available: true, tiers: [
    { attack: 'bolt', cost: 40, rangeCells: 4.5, reloadSeconds: 2.6, damage: 60, picksStrongest: true },
    { attack: 'bolt', cost: 50, rangeCells: 4.5, reloadSeconds: 2.6, damage: 85, picksStrongest: true, stunSeconds: 0.8 },
  ] },
];

/** Endless brings them in in this order. */
// prettier-ignore
export const ENEMIES: readonly StandardEntry<EnemyType>[] = [
  { id: 'hopper', look: 'hopper', health: 20, cellsPerSecond: 1.5, lives: 1 },
  { id: 'runner', look: 'runner', health: 18, cellsPerSecond: 1.3, lives: 1, sprints: { perCell: 0.6, most: 4 } },
  { id: 'mite', look: 'mite', health: 6, cellsPerSecond: 2, lives: 1 },
  { id: 'splitter', look: 'splitter', health: 10, cellsPerSecond: 1.3, lives: 2, splits: { kind: 'mite', count: 3 } },
  { id: 'armoured', look: 'armoured', health: 16, cellsPerSecond: 1.1, lives: 2, armour: 3 },
  { id: 'leaper', look: 'leaper', health: 17, cellsPerSecond: 1.6, lives: 1, leaps: 1 },
  { id: 'flier', look: 'flier', health: 6, cellsPerSecond: 1.1, lives: 1, flies: true },
  { id: 'breaker', look: 'breaker', health: 42, cellsPerSecond: 1.3, lives: 2, breaks: { towers: 1, seconds: 1.5 } },
  { id: 'toad', look: 'toad', health: 62, cellsPerSecond: 0.7, lives: 10, boss: true, leaps: 3, splits: { kind: 'leaper', count: 3 } },
  { id: 'whale', look: 'whale', health: 50, cellsPerSecond: 0.45, lives: 10, boss: true, flies: true, drops: { kind: 'hopper', everySeconds: 1.25 } },
  { id: 'ram', look: 'ram', health: 85, cellsPerSecond: 0.7, lives: 10, boss: true, armour: 2, breaks: { towers: 3, seconds: 2 } },
];

export const TUNING: Omit<Tuning, 'machines' | 'enemies'> = {
  startingCoins: 100,
  startingLives: 20,
  refundPercent: 80,
  tower: { attack: 'bolt', cost: 4, costStep: 0, rangeCells: 1.8, reloadSeconds: 0.9, damage: 4 },
  highGroundCells: 1.2,
  mudSpeed: 0.5,
};
