import type { StandardEntry } from '../../../sim/levels/content';
import type { EnemyLook, EnemyType, Tier, TowerLook, TowerType, Tuning } from '../rules/tuning';

type TierRow = Pick<Tier, 'cost' | 'damage' | 'reloadSeconds' | 'rangeCells'> & Partial<Tier>;

export function tower(
  id: TowerLook,
  traits: Partial<TowerType>,
  tiers: readonly TierRow[],
): StandardEntry<TowerType> {
  return {
    id,
    look: id,
    available: true,
    attack: 'bolt',
    cellsPerSecond: 14,
    heavy: false,
    piercesArmor: false,
    shieldFactor: 1,
    ...traits,
    tiers: tiers.map((tier) => ({ splashCells: 0, jumps: 0, slow: 0, ...tier })),
  };
}

export function enemy(
  id: EnemyLook,
  traits: Pick<EnemyType, 'health' | 'cellsPerSecond' | 'bounty'> & Partial<EnemyType>,
): StandardEntry<EnemyType> {
  return { id, look: id, boss: false, shield: 0, armor: 0, healing: 0, livesCost: 1, ...traits };
}

export const TUNING: Omit<Tuning, 'towers' | 'enemies'> = {
  startingCredits: 250,
  startingLives: 20,
  toughness: 1,
  maxUpgrades: 2,
  refundPercent: 70,
  earlyBonusPercent: 30,
  leastHitShare: 0.2,
  shield: { delaySeconds: 1.5, refillSeconds: 3 },
  lightning: { jumpCells: 2, keptPerJump: 0.75 },
  starLives: [10, 18],
};

/** Each tower is the best counter to some enemy, and each enemy resists some kind of tower. */
export const TOWERS: readonly StandardEntry<TowerType>[] = [
  tower('blaster', {}, [
    { cost: 50, damage: 14, reloadSeconds: 0.6, rangeCells: 2.8 },
    { cost: 60, damage: 31, reloadSeconds: 0.55, rangeCells: 3 },
    { cost: 110, damage: 62, reloadSeconds: 0.5, rangeCells: 3.3 },
  ]),
  tower('sniper', { cellsPerSecond: 50, heavy: true, piercesArmor: true }, [
    { cost: 120, damage: 90, reloadSeconds: 3, rangeCells: 5.5 },
    { cost: 140, damage: 185, reloadSeconds: 2.9, rangeCells: 6 },
    { cost: 240, damage: 330, reloadSeconds: 2.8, rangeCells: 6.5 },
  ]),
  tower('rapid', { cellsPerSecond: 20 }, [
    { cost: 70, damage: 6, reloadSeconds: 0.125, rangeCells: 1.9 },
    { cost: 80, damage: 12, reloadSeconds: 0.1, rangeCells: 2.1 },
    { cost: 140, damage: 23, reloadSeconds: 0.08, rangeCells: 2.3 },
  ]),
  tower('cannon', { attack: 'shell', cellsPerSecond: 5, heavy: true }, [
    { cost: 110, damage: 42, reloadSeconds: 1.8, rangeCells: 3.2, splashCells: 1 },
    { cost: 120, damage: 88, reloadSeconds: 1.7, rangeCells: 3.5, splashCells: 1.15 },
    { cost: 200, damage: 155, reloadSeconds: 1.6, rangeCells: 3.8, splashCells: 1.3 },
  ]),
  tower('shock', { attack: 'lightning', shieldFactor: 3 }, [
    { cost: 100, damage: 24, reloadSeconds: 1, rangeCells: 2.7, jumps: 2 },
    { cost: 110, damage: 50, reloadSeconds: 0.9, rangeCells: 2.9, jumps: 3 },
    { cost: 180, damage: 86, reloadSeconds: 0.8, rangeCells: 3.1, jumps: 4 },
  ]),
  tower('ice', { attack: 'frost' }, [
    { cost: 80, damage: 3, reloadSeconds: 1, rangeCells: 2.2, slow: 0.4 },
    { cost: 80, damage: 6, reloadSeconds: 1, rangeCells: 2.7, slow: 0.43 },
    { cost: 120, damage: 10, reloadSeconds: 1, rangeCells: 3.2, slow: 0.46 },
  ]),
];

export const ENEMIES: readonly StandardEntry<EnemyType>[] = [
  enemy('drone', { health: 32, cellsPerSecond: 2, bounty: 4 }),
  enemy('cruiser', { health: 95, armor: 4, cellsPerSecond: 1.4, bounty: 8 }),
  enemy('tank', { health: 300, armor: 16, cellsPerSecond: 0.85, bounty: 20, livesCost: 2 }),
  enemy('speedster', { health: 18, cellsPerSecond: 3.6, bounty: 4 }),
  enemy('shieldBearer', { health: 80, shield: 110, cellsPerSecond: 1.3, bounty: 12 }),
  enemy('mutant', { health: 170, healing: 0.03, cellsPerSecond: 1.25, bounty: 12 }),
  enemy('boss', { health: 1600, armor: 13, cellsPerSecond: 0.7, bounty: 150, livesCost: 6, boss: true }),
];
