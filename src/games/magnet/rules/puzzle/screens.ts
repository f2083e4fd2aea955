import type { Point } from '../../../../sim/geometry/Route';
import { squaresOf, stepOf } from './cells';
import type { PieceOf } from './setup';

/** A rectangle of lead, seen from above. */
export interface Screen {
  readonly piece: PieceOf<'screen'>;
  readonly isTunnel: boolean;
  readonly x: number;
  readonly y: number;
  readonly halfX: number;
  readonly halfY: number;
}

/** A tunnel stops short of its cells' ends, so that a ball which has knocked another out of it can still be reached. */
const TUNNEL = { halfWidth: 0.45, inset: 0.05 };
const WALL = { halfWidth: 0.14, inset: 0 };

export function screensOf(
  pieces: readonly PieceOf<'screen'>[],
  tunnels: readonly PieceOf<'screen'>[],
): Screen[] {
  return pieces.map((piece) => {
    const isTunnel = tunnels.includes(piece);
    const { halfWidth, inset } = isTunnel ? TUNNEL : WALL;
    const last = squaresOf(piece).at(-1) as Point;
    const halves = [halfWidth, piece.cells / 2 - inset];
    const [halfX = 0, halfY = 0] = stepOf(piece.way).x === 0 ? halves : halves.reverse();
    return { piece, isTunnel, x: (piece.x + last.x) / 2, y: (piece.y + last.y) / 2, halfX, halfY };
  });
}

/** How much of the straight line from one point to another comes before any lead: from 0, to 1 if none is in the way. */
export function clearShare(screens: readonly Screen[], from: Readonly<Point>, to: Readonly<Point>): number {
  let share = 1;
  for (const { x, y, halfX, halfY } of screens) {
    // The line is inside the rectangle while it is between both pairs of its sides.
    const perX = 1 / (to.x - from.x || 1e-9);
    const perY = 1 / (to.y - from.y || 1e-9);
    const middleX = (x - from.x) * perX;
    const middleY = (y - from.y) * perY;
    const enters = Math.max(0, middleX - halfX * Math.abs(perX), middleY - halfY * Math.abs(perY));
    const leaves = Math.min(middleX + halfX * Math.abs(perX), middleY + halfY * Math.abs(perY));
    if (enters <= leaves) share = Math.min(share, enters);
  }
  return share;
}
