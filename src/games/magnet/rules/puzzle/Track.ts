import type { Point } from '../../../../sim/geometry/Route';

export const BALL_RADIUS = 0.27;
const QUARTER_TURN = Math.PI / 2;
export const CORNER_LENGTH = QUARTER_TURN / 2;

/** A point of the rail and its direction there. `z` is in steps of height. */
export interface Spot extends Point {
  z: number;
  headingX: number;
  headingY: number;
}

export type End = 0 | 1;

/** A machine, and the position that it must be in. */
export interface Need {
  readonly machine: number;
  readonly position: number;
  readonly slack: number;
}

/** The way from one end of a track onto an end of another. */
export interface Link {
  readonly track: Track;
  readonly end: End;
  readonly needs: readonly Need[];
}

/** Math.sin can differ between JavaScript engines. This is within 4e-6 of it from 0 to a quarter turn. */
function sine(angle: number): number {
  const square = angle * angle;
  return angle * (1 - (square / 6) * (1 - (square / 20) * (1 - (square / 42) * (1 - square / 72))));
}

export function newSpot(): Spot {
  return { x: 0, y: 0, z: 0, headingX: 0, headingY: 0 };
}

/** One way across a cell: a straight or a quarter circle. It is an edge of the rail's graph. */
export class Track {
  /** By end. A junction's tracks all share a port, so only the first of them is linked to. */
  readonly links: [Link[], Link[]] = [[], []];
  /** By end: the tracks that leave this junction by the same port, with this one among them. */
  readonly branches: [Link[], Link[]] = [[], []];
  /** The machine that carries it, or -1. */
  carrier = -1;
  /** How a carrier at position 1 has moved it: in steps at each end, and in quarter turns about its middle. */
  carried = { startRise: 0, endRise: 0, turns: 0 };

  constructor(
    readonly index: number,
    readonly cell: number,
    readonly start: Readonly<Spot>,
    readonly length: number,
    /** In steps, from end 0 to end 1. */
    readonly rise: number,
    /** 1 to the left, -1 to the right, or 0. */
    readonly turn = 0,
  ) {}

  /** `position` is its carrier's. */
  locate(along: number, position: number, spot: Spot): Spot {
    const { start, length, turn } = this;
    const { headingX, headingY } = start;
    spot.z = start.z + (this.rise * along) / length;
    if (turn !== 0) {
      const [sin, cos] = [sine(2 * along), sine(QUARTER_TURN - 2 * along)];
      spot.x = start.x + (headingX * sin - turn * headingY * (1 - cos)) / 2;
      spot.y = start.y + (headingY * sin + turn * headingX * (1 - cos)) / 2;
      spot.headingX = headingX * cos - turn * headingY * sin;
      spot.headingY = headingY * cos + turn * headingX * sin;
      return spot;
    }
    spot.headingX = headingX;
    spot.headingY = headingY;
    if (position > 0) {
      const { startRise, endRise, turns } = this.carried;
      const eased = this.ease(position);
      spot.z += eased * (startRise + ((endRise - startRise) * along) / length);
      const sin = sine(eased * turns * QUARTER_TURN);
      const cos = Math.sqrt(Math.max(0, 1 - sin * sin));
      spot.headingX = headingX * cos + headingY * sin;
      spot.headingY = headingY * cos - headingX * sin;
    }
    spot.x = start.x + (headingX * length) / 2 + spot.headingX * (along - length / 2);
    spot.y = start.y + (headingY * length) / 2 + spot.headingY * (along - length / 2);
    return spot;
  }

  /** In steps a cell. */
  slopeAt(position: number): number {
    const { startRise, endRise } = this.carried;
    return (this.rise + this.ease(position) * (endRise - startRise)) / this.length;
  }

  /** A see-saw gathers speed as it tips. The other carriers start and stop gently. */
  private ease(position: number): number {
    return position * position * (this.rise > 0 ? 1 : 3 - 2 * position);
  }
}
