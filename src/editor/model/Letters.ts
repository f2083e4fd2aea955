import type { Rect } from '../../render/rect';
import { allCells, isOnBoard } from '../../sim/geometry/board';
import type { Spot } from '../GameEditor';

export function boundsOfGrid({ columns, rows }: { columns: number; rows: number }): Rect {
  return { x: 0, y: 0, width: columns - 1, height: rows - 1 };
}

/** A board that a level writes as rows of letters. It changes the list that it is given. */
export class Letters {
  constructor(
    private readonly lines: string[],
    private readonly blank: string,
  ) {}

  get columns(): number {
    return Math.max(...this.lines.map(({ length }) => length));
  }

  get rows(): number {
    return this.lines.length;
  }

  at({ x, y }: Spot): string {
    return this.lines[y]?.[x] ?? this.blank;
  }

  /** The cells that hold any of these letters. */
  find(letters: string): Spot[] {
    return allCells(this).filter((cell) => letters.includes(this.at(cell)));
  }

  /** A cell off the board is ignored. */
  set(cell: Spot, letter: string): void {
    if (!isOnBoard(this, cell)) return;
    const line = (this.lines[cell.y] as string).padEnd(cell.x, this.blank);
    this.lines[cell.y] = line.slice(0, cell.x) + letter + line.slice(cell.x + 1);
  }

  /** It grows or is cut at the right and the bottom. */
  resize(columns: number, rows: number, fill = this.blank): void {
    const lines = Array.from({ length: rows }, (_, y) =>
      (this.lines[y]?.padEnd(this.columns, this.blank) ?? '').padEnd(columns, fill).slice(0, columns),
    );
    this.lines.splice(0, Infinity, ...lines);
  }
}
