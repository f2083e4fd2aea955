import { isOnBoard, type Cell } from '../../../../sim/geometry/board';

/** The letters of a level's `ground`. */
export const GROUND = {
  ' ': 'sky',
  '.': 'grass',
  '^': 'high',
  '#': 'rock',
  '*': 'trees',
  V: 'house',
  '~': 'water',
  m: 'mud',
  '=': 'paving',
  B: 'bridge',
  C: 'checkpoint',
  G: 'goal',
  '1': 'spawn',
  '2': 'spawn',
  '3': 'spawn',
} as const;
export type Ground = (typeof GROUND)[keyof typeof GROUND];

const WALKED: readonly Ground[] = ['grass', 'mud', 'paving', 'checkpoint', 'goal', 'spawn'];

// What a cell is to a walker.
export const OPEN = 0;
export const WALL = 1;
export const IMPASSABLE = 2;

/** East, south, west and north. Nothing moves diagonally, so nothing slips between two diagonal towers. */
export const HEADINGS: readonly Cell[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/** A level's ground. A cell is named by its index, counted along each row in turn. */
export class Island {
  readonly columns: number;
  readonly rows: number;
  readonly ground: readonly Ground[];
  /** In the order of their digits. */
  readonly spawns: readonly number[];
  /** What enemies make for in turn: the checkpoint, if there is one, and then the goal. */
  readonly stops: readonly number[];
  /** Four for each cell, in the order of `HEADINGS`. Off the board it is -1. */
  readonly neighbours: readonly number[];

  constructor(rows: readonly string[]) {
    this.rows = rows.length;
    this.columns = Math.max(...rows.map(({ length }) => length));
    const letters = rows.flatMap((row) => [...row.padEnd(this.columns)]);
    const find = (wanted: string): number[] =>
      [...wanted].flatMap((letter) => letters.flatMap((found, index) => (found === letter ? [index] : [])));
    this.ground = letters.map((letter) => GROUND[letter as keyof typeof GROUND]);
    this.spawns = find('123');
    this.stops = find('CG');
    this.neighbours = letters.flatMap((_, index) => {
      const { x, y } = this.cellAt(index);
      return HEADINGS.map((way) => this.indexOf({ x: x + way.x, y: y + way.y }));
    });
  }

  get goal(): number {
    return this.stops.at(-1) as number;
  }

  /** -1 if it is off the board. */
  indexOf(cell: Cell): number {
    return isOnBoard(this, cell) ? cell.y * this.columns + cell.x : -1;
  }

  cellAt(index: number): Cell {
    return { x: index % this.columns, y: Math.floor(index / this.columns) };
  }

  groundAt(cell: Cell): Ground {
    return this.ground[this.indexOf(cell)] ?? 'sky';
  }

  takesTower(index: number): boolean {
    return this.ground[index] === 'grass' || this.ground[index] === 'high';
  }

  /** What each cell is to a walker. A tower on high ground is no wall, since nothing walks there anyway. */
  passage(towers: readonly number[], bridgesOpen: boolean): number[] {
    const cells: number[] = this.ground.map((ground) =>
      WALKED.includes(ground) || (ground === 'bridge' && bridgesOpen) ? OPEN : IMPASSABLE,
    );
    for (const tower of towers) if (cells[tower] === OPEN) cells[tower] = WALL;
    return cells;
  }
}
