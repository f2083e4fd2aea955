import { frame, type PlayArea, type Framing, type Point3 } from '../../../../render/camera/framing';
import { boundsOf, cornersOf, type Rect } from '../../../../render/rect';
import type { Point } from '../../../../sim/geometry/Route';
import type { Rail } from '../../rules/Rail';
import type { Level } from '../../rules/setup';
import { roomRound } from './room';

export const BALL_RADIUS = 0.27;
/** The height of the trough's floor at the rail's lowest point. */
const BASE_HEIGHT = 0.36;
/** 62 degrees down from the horizon. */
const BETA = ((90 - 62) * Math.PI) / 180;
const FOV = 0.56;
const UPRIGHT = -Math.PI / 2;

/** A point on the floor of the trough, and the rail's direction there. */
export interface Spot extends Point3 {
  readonly yaw: number;
}

/** Maps a level's rail into world space, centred on the origin. It adds heights, since the rules store only slopes. */
export class CourseSpace {
  /** The rail's bounds, in board coordinates. */
  readonly bounds: Rect;
  private readonly middle: Point;
  private readonly rise: number;
  /** The height at the start of each piece. */
  private readonly heights: number[];

  constructor(
    readonly rail: Rail,
    readonly level: Level,
  ) {
    this.bounds = boundsOf(rail.pieces.map(({ middle }) => rail.locate(middle, { x: 0, y: 0 })));
    this.middle = { x: this.bounds.x + this.bounds.width / 2, y: this.bounds.y + this.bounds.height / 2 };
    // A stronger drift is a steeper ramp.
    this.rise = 0.1 + 0.03 * level.drift;
    const heights = [0];
    for (const { from, to, slope } of rail.pieces)
      heights.push((heights.at(-1) ?? 0) + (to - from) * slope * this.rise);
    this.heights = heights.map((height) => height - Math.min(...heights) + BASE_HEIGHT);
  }

  toWorld({ x, y }: Readonly<Point>, height: number): Point3 {
    return { x: x - this.middle.x, y: height, z: y - this.middle.y };
  }

  toBoard({ x, z }: Point3): Point {
    return { x: x + this.middle.x, y: z + this.middle.y };
  }

  /** About as high as this many cells of ramp climb from the rail's lowest point. */
  heightAfter(ramps: number): number {
    return BASE_HEIGHT + ramps * this.rise;
  }

  heightAt(distance: number): number {
    const index = this.rail.pieceIndexAt(distance);
    const { from = 0, slope = 0 } = this.rail.pieces[index] ?? {};
    return (this.heights[index] ?? 0) + (distance - from) * slope * this.rise;
  }

  spotAt(distance: number): Spot {
    const at = (offset: number): Point => this.rail.locate(distance + offset, { x: 0, y: 0 });
    const [behind, ahead] = [at(-0.02), at(0.02)];
    return {
      ...this.toWorld(at(0), this.heightAt(distance)),
      yaw: Math.atan2(ahead.x - behind.x, ahead.y - behind.y),
    };
  }

  /** For the editor: always upright, and with room to draw more rail. */
  frameWithRoom(playArea: PlayArea): Framing {
    const points = cornersOf(roomRound(this.bounds)).flatMap((corner) =>
      [BASE_HEIGHT, Math.max(...this.heights)].map((height) => this.toWorld(corner, height)),
    );
    return frame(points, { alpha: UPRIGHT, beta: BETA, fov: FOV }, playArea);
  }

  /** Frames the whole level, rotated a quarter turn if that shows it larger. Level 1 always runs up the screen. */
  frame(playArea: PlayArea): Framing {
    const points = this.rail.pieces.flatMap(({ middle }) => {
      const { x, y, z } = this.spotAt(middle);
      return [-0.72, 0.72].flatMap((dx) =>
        [-0.72, 0.72].map((dz) => ({ x: x + dx, y: y + dz * dx * 0.5, z: z + dz })),
      );
    });
    const upright = frame(points, { alpha: UPRIGHT, beta: BETA, fov: FOV }, playArea);
    if (this.level.number === 1) return upright;
    // From this side the start, which is the lowest part of most levels, is nearest the camera and hides nothing.
    const sideways = frame(points, { alpha: Math.PI, beta: BETA, fov: FOV }, playArea);
    return sideways.radius < upright.radius * 0.95 ? sideways : upright;
  }
}

/** `right` cells to the right of a spot, looking along the rail, and `up` above it. */
export function beside({ x, y, z, yaw }: Spot, right: number, up = 0): [number, number, number] {
  return [x + Math.cos(yaw) * right, y + up, z - Math.sin(yaw) * right];
}
