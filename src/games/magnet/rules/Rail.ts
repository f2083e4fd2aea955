import { distanceSquared, Route, type Point } from '../../../sim/geometry/Route';
import { parsePath, type Move, type Slope } from './path';

/** A turn is a quarter circle across its cell, made of this many straight legs. */
const CORNER_LEGS = 12;

/** The stretch of rail that crosses one cell, as distances along the rail. */
export interface Piece {
  readonly from: number;
  readonly middle: number;
  readonly to: number;
  readonly slope: Slope;
  readonly turns: boolean;
}

/** The track that a path describes, seen from above. It starts at (0, 0), with `y` running up the screen. */
export class Rail extends Route {
  /** One piece for the start cell, then one for each move. The first and last pieces end at their cell's centre. */
  readonly pieces: readonly Piece[];

  constructor(path: string) {
    const { points, pieces } = layOut(parsePath(path));
    super(points);
    this.pieces = pieces;
  }

  /** The distance along the rail to the centre of the cell reached after `move` moves. */
  station(move: number): number {
    const piece = this.pieces[move];
    if (!piece) throw new RangeError(`Move ${move} is beyond the rail's ${this.pieces.length - 1}.`);
    return piece.middle;
  }

  pieceIndexAt(distance: number): number {
    const last = this.pieces.length - 1;
    // No piece is longer than one cell, so the search can start at this index.
    let index = Math.min(Math.max(Math.floor(distance), 0), last);
    while (index < last && (this.pieces[index] as Piece).to <= distance) index++;
    return index;
  }

  slopeAt(distance: number): Slope {
    return (this.pieces[this.pieceIndexAt(distance)] as Piece).slope;
  }
}

function layOut(moves: readonly Move[]): { points: Point[]; pieces: Piece[] } {
  const cell = { x: 0, y: 0 };
  const points = [{ ...cell }];
  const pieces: Piece[] = [{ from: 0, middle: 0, to: 0.5, slope: moves[0]?.slope ?? 0, turns: false }];
  let length = 0;

  function lineTo(point: Point): number {
    const gap = Math.sqrt(distanceSquared(points.at(-1) ?? point, point));
    // One corner may begin exactly where the last one ended.
    if (gap > 0) points.push(point);
    return (length += gap);
  }

  for (const [index, { step: into, slope }] of moves.entries()) {
    cell.x += into.x;
    cell.y += into.y;
    const out = moves[index + 1]?.step;
    const from = pieces.at(-1)?.to ?? 0;
    if (!out || out === into) {
      const middle = lineTo({ ...cell });
      pieces.push({ from, middle, to: out ? middle + 0.5 : middle, slope, turns: false });
      continue;
    }
    for (let leg = 0; leg <= CORNER_LEGS; leg++) {
      // Normalising points on a chord gives the arc without Math.sin, which can differ between JavaScript engines.
      const [a, b] = [leg / CORNER_LEGS, 1 - leg / CORNER_LEGS];
      const size = Math.sqrt(a * a + b * b);
      const [back, onward] = [(1 - a / size) / 2, (1 - b / size) / 2];
      lineTo({ x: cell.x - into.x * back + out.x * onward, y: cell.y - into.y * back + out.y * onward });
    }
    pieces.push({ from, middle: (from + length) / 2, to: length, slope, turns: true });
  }
  return { points, pieces };
}
