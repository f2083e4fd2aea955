import type { Point } from '../../../../sim/Route';
import { frame, type Clearing, type Framing, type Point3 } from '../../../../stage/framing';
import type { Board } from '../../../../sim/board';

export const PATH_HEIGHT = 0.08;
/** Enemies' middles, barrels and shots all lie in this plane. */
export const ACTION_HEIGHT = 0.34;
/** The tray around the grid. */
export const TRAY = { rim: 0.42, depth: 0.62 };

/** Between the board's columns and rows and the world, where the board is centred on the origin with row 0 at +z. */
export class BoardSpace {
  constructor(private readonly board: Pick<Board, 'columns' | 'rows'>) {}

  x(column: number): number {
    return column - (this.board.columns - 1) / 2;
  }

  z(row: number): number {
    return (this.board.rows - 1) / 2 - row;
  }

  at({ x, y }: Readonly<Point>, height: number): Point3 {
    return { x: this.x(x), y: height, z: this.z(y) };
  }

  cellAt({ x, z }: Point3): Point {
    const { columns, rows } = this.board;
    return { x: Math.floor(x + columns / 2), y: Math.floor(rows / 2 - z) };
  }

  /** The yaw that faces a direction given in columns and rows. */
  yaw(dx: number, dy: number): number {
    return Math.atan2(dx, -dy);
  }

  /** The whole tray, seen from its long side or, where that shows it clearly larger, from its short one. */
  frame(clearing: Clearing): Framing {
    const [halfX, halfZ] = [this.board.columns / 2 + TRAY.rim, this.board.rows / 2 + TRAY.rim];
    const corners = [-halfX, halfX].flatMap((x) =>
      [-halfZ, halfZ].flatMap((z) => [0.2, -TRAY.depth].map((y) => ({ x, y, z }))),
    );
    const across = frame(corners, { alpha: -Math.PI / 2, beta: 0.76, fov: 0.54 }, clearing);
    const along = frame(corners, { alpha: 0, beta: 0.55, fov: 0.54 }, clearing);
    return along.radius < across.radius * 0.9 ? along : across;
  }
}
