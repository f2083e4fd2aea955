import * as v from 'valibot';
import type { Problem } from '../levels/Problem';
import { listOf, wholeIn } from '../levels/schemas';
import { t } from '../text';
import { lineProblems, type Point } from './Route';

/** `x` is the column and `y` the row. A cell is one unit wide, and its centre lies on whole numbers. */
export type Cell = Readonly<Point>;

export const MAX_SIDE = 32;
const coordinate = wholeIn(0, MAX_SIDE - 1);

export const cellsSchema = listOf(v.object({ x: coordinate, y: coordinate }), 0, MAX_SIDE * MAX_SIDE);

/** A route as a level gives it: each corner as `[x, y]`, in the same row or column as the one before. */
export const cornersSchema = v.pipe(
  listOf(v.strictTuple([coordinate, coordinate]), 2, 200),
  v.checkItems(
    ([x, y], index, corners) => [x, y].some((value, axis) => value === (corners[index - 1]?.[axis] ?? value)),
    () => t('A corner must share a row or a column with the one before'),
  ),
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

export function allCells({ columns, rows }: Pick<Board, 'columns' | 'rows'>): Cell[] {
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

export function routeThrough(corners: readonly (readonly [x: number, y: number])[]): Cell[] {
  return cellsThrough(corners.map(([x, y]) => ({ x, y })));
}

export function routeProblems(board: Board, path: string): Problem[] {
  const { route, columns, rows } = board;
  const outside = route.find((cell) => !isOnBoard(board, cell));
  if (outside) {
    const message = t('({x}, {y}) is off the board, which is {columns} by {rows} cells', {
      ...outside,
      columns,
      rows,
    });
    return [{ path, message, place: outside }];
  }
  return lineProblems(route, path);
}
