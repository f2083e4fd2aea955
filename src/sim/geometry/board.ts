import * as v from 'valibot';
import { wholeIn } from '../levels/schemas';
import type { Point } from './Route';

/** `x` is the column and `y` the row. A cell is one unit wide, and its centre lies on whole numbers. */
export type Cell = Readonly<Point>;

const MAX_SIDE = 32;
const coordinate = wholeIn(0, MAX_SIDE - 1);

export const cellsSchema = v.pipe(
  v.array(v.object({ x: coordinate, y: coordinate })),
  v.maxLength(MAX_SIDE * MAX_SIDE),
);

export const boardSchema = v.object({
  columns: wholeIn(2, MAX_SIDE),
  rows: wholeIn(2, MAX_SIDE),
  /** Every cell that enemies cross, in order. */
  route: cellsSchema,
});
export type Board = v.InferOutput<typeof boardSchema>;

export function sameCell(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y;
}

export function isOnBoard({ columns, rows }: Pick<Board, 'columns' | 'rows'>, { x, y }: Cell): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && x < columns && y >= 0 && y < rows;
}

export function isOnRoute(board: Board, cell: Cell): boolean {
  return board.route.some((tile) => sameCell(tile, cell));
}

export function allCells({ columns, rows }: Board): Cell[] {
  return Array.from({ length: columns * rows }, (_, index) => ({
    x: index % columns,
    y: Math.floor(index / columns),
  }));
}

/** Fills in the cells between corners. Each corner must share a row or a column with the previous one. */
export function cellsThrough(corners: readonly Cell[]): Cell[] {
  const cells: Cell[] = corners.slice(0, 1);
  for (const corner of corners) {
    for (let last = cells.at(-1); last && !sameCell(last, corner); last = cells.at(-1)) {
      cells.push({ x: last.x + Math.sign(corner.x - last.x), y: last.y + Math.sign(corner.y - last.y) });
    }
  }
  return cells;
}
