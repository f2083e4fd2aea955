import type { Cell } from '../../../../sim/geometry/board';
import type { Point } from '../../../../sim/geometry/Route';

export const SHAPE_NAMES = ['line', 'corner', 'square', 'tee', 'zigzag', 'cross'] as const;
export type ShapeName = (typeof SHAPE_NAMES)[number];

/** One way that a shape can lie, measured from the top left of its bounding box. */
export interface Turn {
  readonly cells: readonly Cell[];
  /** Where its weapon stands. */
  readonly pivot: Readonly<Point>;
}

/** A shape that stands, or could stand, on the board. `x` and `y` are the top left of its bounding box. */
export interface Placement extends Cell {
  readonly kind: string;
  readonly turn: number;
}

/** Rows are split by `/`. The weapon stands at the middle of the cells marked `O`. */
const PICTURES: Record<ShapeName, readonly string[]> = {
  line: ['#O#', '#/O/#'],
  corner: ['O#/#.', '#O/.#', '.#/#O', '#./O#'],
  square: ['OO/OO'],
  tee: ['#O#/.#.', '.#/#O/.#', '.#./#O#', '#./O#/#.'],
  zigzag: ['.O#/#O.', '#./OO/.#', '#O./.O#', '.#/OO/#.'],
  cross: ['.#./#O#/.#.'],
};

function readTurn(picture: string): Turn {
  const marks = picture.split('/').flatMap((row, y) => [...row].map((mark, x) => ({ x, y, mark })));
  const middle = marks.filter(({ mark }) => mark === 'O');
  const mean = (axis: 'x' | 'y'): number => middle.reduce((sum, cell) => sum + cell[axis], 0) / middle.length;
  return {
    cells: marks.filter(({ mark }) => mark !== '.').map(({ x, y }) => ({ x, y })),
    pivot: { x: mean('x'), y: mean('y') },
  };
}

export const TURNS = Object.fromEntries(
  SHAPE_NAMES.map((name): [ShapeName, readonly Turn[]] => [name, PICTURES[name].map(readTurn)]),
) as Record<ShapeName, readonly Turn[]>;

/** Empty if the shape has no such turn. */
export function cellsOf(shape: ShapeName, { x, y, turn }: Omit<Placement, 'kind'>): Cell[] {
  return TURNS[shape][turn]?.cells.map((cell) => ({ x: x + cell.x, y: y + cell.y })) ?? [];
}

export function pivotOf(shape: ShapeName, { x, y, turn }: Omit<Placement, 'kind'>): Point {
  const { pivot } = TURNS[shape][turn] as Turn;
  return { x: x + pivot.x, y: y + pivot.y };
}

/** Every way that a shape can lie over a cell. */
export function placementsOver(kind: string, shape: ShapeName, { x, y }: Cell): Placement[] {
  return TURNS[shape].flatMap(({ cells }, turn) =>
    cells.map((cell) => ({ kind, x: x - cell.x, y: y - cell.y, turn })),
  );
}
