import type { Point } from '../../../../sim/geometry/Route';
import type { Island } from './Island';
import { machineType, type Tuning, type Weapon } from './setup';
import { cellsOf, pivotOf, type Placement } from './shapes';

/** A weapon where it stands. The rules, the drawn range and the bots all ask `covers`. */
export interface Gun extends Readonly<Point> {
  readonly weapon: Weapon;
  /** With what high ground adds. */
  readonly rangeCells: number;
  readonly blindCells: number;
  /** A beam's line. */
  readonly axis: 'x' | 'y' | undefined;
  readonly cells: readonly number[];
}

/** A beam strikes whatever is within its own row or column. */
export const BEAM_HALF_WIDTH = 0.5;
/** The least share of a hit that gets through armour. */
const LEAST_DAMAGE = 0.1;

function gunOf(
  island: Island,
  tuning: Tuning,
  weapon: Weapon,
  at: Point,
  cells: number[],
  turn: number,
): Gun {
  const isHigh = island.ground[cells[0] as number] === 'high';
  return {
    x: at.x,
    y: at.y,
    weapon,
    rangeCells: weapon.rangeCells + (isHigh ? tuning.highGroundCells : 0),
    blindCells: weapon.attack === 'shell' ? weapon.blindCells : 0,
    axis: weapon.attack !== 'beam' ? undefined : turn % 2 === 0 ? 'x' : 'y',
    cells,
  };
}

export function towerGun(island: Island, tuning: Tuning, cell: Point): Gun {
  return gunOf(island, tuning, tuning.tower, cell, [island.indexOf(cell)], 0);
}

export function machineGun(island: Island, tuning: Tuning, placement: Placement, tier: number): Gun {
  const { shape, tiers } = machineType(tuning, placement.kind);
  const cells = cellsOf(shape, placement).map((cell) => island.indexOf(cell));
  return gunOf(island, tuning, tiers[tier] as Weapon, pivotOf(shape, placement), cells, placement.turn);
}

export function covers(gun: Gun, x: number, y: number): boolean {
  const dx = x - gun.x;
  const dy = y - gun.y;
  const gap = dx * dx + dy * dy;
  if (gap > gun.rangeCells * gun.rangeCells || gap < gun.blindCells * gun.blindCells) return false;
  return !gun.axis || Math.abs(gun.axis === 'x' ? dy : dx) < BEAM_HALF_WIDTH;
}

export function reachesFliers(weapon: Weapon): boolean {
  return weapon.attack === 'bolt' && weapon.reachesFliers === true;
}

export function armourAgainst(weapon: Weapon, armour = 0): number {
  return weapon.attack === 'beam' && weapon.piercesArmour ? 0 : armour;
}

export function damageThrough(damage: number, armour = 0): number {
  return Math.max(damage - armour, damage * LEAST_DAMAGE);
}
