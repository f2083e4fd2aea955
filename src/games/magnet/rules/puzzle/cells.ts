import type { Point } from '../../../../sim/geometry/Route';
import { WAYS, type Piece, type Place, type RailPath, type Way } from './setup';

/** By side: up the board, right, down and left. */
export const STEPS: readonly Readonly<Point>[] = [
  { x: 0, y: 1 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: -1, y: 0 },
];

export const SEESAW = { cells: 3, rise: 3 };

/** Where the rail leaves a cell. */
export interface Port {
  readonly side: number;
  readonly height: number;
}

export interface Cell extends Place {
  /** Steps climbed in crossing it. */
  readonly rise: number;
  readonly ports: Port[];
}

export function stepOf(side: number | Way): Readonly<Point> {
  return STEPS[(typeof side === 'number' ? side : WAYS.indexOf(side)) % 4] as Point;
}

export function isAt(a: Place, b: Place): boolean {
  return a.x === b.x && a.y === b.y && a.height === b.height;
}

/** The squares of the board that a piece covers. */
export function squaresOf(piece: Piece): Point[] {
  const count = piece.kind === 'seesaw' ? SEESAW.cells : 'cells' in piece ? piece.cells : 1;
  const step = stepOf('way' in piece ? piece.way : 0);
  return Array.from({ length: count }, (_, index) => ({
    x: piece.x + step.x * index,
    y: piece.y + step.y * index,
  }));
}

const SLOPES: Record<string, number> = { '': 0, '+': 1, '++': 2, '-': -1, '--': -2 };

/** `U3 +R2` is three level cells up the board, and then two to the right that each climb a step. */
export function movesOf(path: string): { side: number; slope: number }[] {
  return [...path.matchAll(/([+-]*)([UDLR])(\d*)/g)].flatMap(([, sign = '', way, count]) =>
    Array.from({ length: Number(count || 1) }, () => ({
      side: WAYS.indexOf(way as Way),
      slope: SLOPES[sign] ?? 0,
    })),
  );
}

function addPort({ ports }: Cell, side: number, height: number): void {
  if (!ports.some((port) => port.side === side)) ports.push({ side, height });
}

/** Every cell that the rails cross. */
export function layCells(rails: readonly RailPath[]): Cell[] {
  const cells = new Map<string, Cell>();
  function cellAt(x: number, y: number, height: number, rise: number): Cell {
    const key = [x, y, height, rise].join();
    const cell = cells.get(key) ?? { x, y, height, rise, ports: [] };
    cells.set(key, cell);
    return cell;
  }
  for (const rail of rails) {
    let { height } = rail;
    let cell = cellAt(rail.x, rail.y, height, 0);
    for (const { side, slope } of movesOf(rail.path)) {
      const step = stepOf(side);
      addPort(cell, side, height);
      cell = cellAt(cell.x + step.x, cell.y + step.y, height + Math.min(slope, 0), Math.abs(slope));
      addPort(cell, (side + 2) % 4, height);
      height += slope;
    }
  }
  return [...cells.values()];
}
