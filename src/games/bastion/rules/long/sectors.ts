import type { Point } from '../../../../sim/geometry/Route';

// The keep stands at the origin. Sector 0 is to its north, and the others follow clockwise.

export const SECTORS = 6;
export const ALL_SECTORS = Array.from({ length: SECTORS }, (_, sector) => sector);

const SIN_60 = Math.sqrt(3) / 2;
const DIRECTIONS: readonly Readonly<Point>[] = [
  { x: 0, y: 1 },
  { x: SIN_60, y: 0.5 },
  { x: SIN_60, y: -0.5 },
  { x: 0, y: -1 },
  { x: -SIN_60, y: -0.5 },
  { x: -SIN_60, y: 0.5 },
];

/** Along the sector's middle, outward, of length 1. */
export function directionOf(sector: number): Readonly<Point> {
  return DIRECTIONS[sector] as Point;
}

export function pointIn(sector: number, distance: number): Point {
  const { x, y } = directionOf(sector);
  return { x: x * distance, y: y * distance };
}

export function sectorAt({ x, y }: Readonly<Point>): number {
  if (Math.abs(y) * 0.5 >= Math.abs(x) * SIN_60) return y >= 0 ? 0 : 3;
  if (x > 0) return y >= 0 ? 1 : 2;
  return y >= 0 ? 5 : 4;
}

export function distanceBetween(a: Readonly<Point>, b: Readonly<Point>): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}
