import type { Board } from '../sim/geometry/board';
import type { Point } from '../sim/geometry/Route';
import type { Point3 } from './camera/framing';

export type Grid = Pick<Board, 'columns' | 'rows'>;

/** Converts between board cells and world space. The board is centred on the origin, with row 0 at +z. */
export class BoardSpace {
  constructor(public grid: Grid) {}

  x(column: number): number {
    return column - (this.grid.columns - 1) / 2;
  }

  z(row: number): number {
    return (this.grid.rows - 1) / 2 - row;
  }

  at({ x, y }: Readonly<Point>, height: number): Point3 {
    return { x: this.x(x), y: height, z: this.z(y) };
  }

  cellAt({ x, z }: Point3): Point {
    const { columns, rows } = this.grid;
    return { x: Math.floor(x + columns / 2), y: Math.floor(rows / 2 - z) };
  }

  /** The yaw that faces a direction given in columns and rows. */
  yaw(dx: number, dy: number): number {
    return Math.atan2(dx, -dy);
  }
}
