import type { Point } from '../../sim/geometry/Route';
import { boundsOf, cornersOf, type Rect, type Size } from '../rect';

export interface Point3 {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** The screen, and the part of it that the HUD does not cover. Any unit works, if all fields use the same one. */
export interface PlayArea {
  readonly screen: Size;
  readonly area: Rect;
  /** HUD panels that overlap `area`. */
  readonly obstacles: readonly Rect[];
}

/** An ArcRotateCamera's angles and its vertical field of view, in radians. */
export interface Angles {
  readonly alpha: number;
  readonly beta: number;
  readonly fov: number;
}

export interface Framing extends Angles {
  readonly radius: number;
  /** The camera's `targetScreenOffset` divided by its radius, so that zooming does not move the target on screen. */
  readonly shift: Readonly<Point>;
}

/** Where a point, given relative to the camera's target, appears on the screen. */
export function project(point: Point3, framing: Framing, screen: Size): Point {
  const { alpha, beta, fov, radius, shift } = framing;
  const towardCamera = point.x * Math.cos(alpha) + point.z * Math.sin(alpha);
  const right = point.z * Math.cos(alpha) - point.x * Math.sin(alpha);
  const up = point.y * Math.sin(beta) - towardCamera * Math.cos(beta);
  const depth = radius - towardCamera * Math.sin(beta) - point.y * Math.cos(beta);
  const scale = screen.height / 2 / Math.tan(fov / 2) / depth;
  return {
    x: screen.width / 2 + (right + shift.x * radius) * scale,
    y: screen.height / 2 - (up + shift.y * radius) * scale,
  };
}

/** Whether the convex shape around `points` touches the rectangle, by the separating axis test. */
function touches(points: readonly Point[], rect: Rect): boolean {
  const corners = cornersOf(rect);
  const normals = points.flatMap((a, index) =>
    points.slice(0, index).map((b) => ({ x: a.y - b.y, y: b.x - a.x })),
  );
  return ![{ x: 1, y: 0 }, { x: 0, y: 1 }, ...normals].some((axis) => {
    const along = ({ x, y }: Point): number => x * axis.x + y * axis.y;
    const [shape, box] = [points.map(along), corners.map(along)];
    return Math.max(...shape) < Math.min(...box) || Math.max(...box) < Math.min(...shape);
  });
}

/** Slides the camera sideways until the points sit in the middle of the area. */
function centre(points: readonly Point3[], angles: Angles, radius: number, playArea: PlayArea): Framing {
  const { screen, area } = playArea;
  const pixelsPerShift = screen.height / 2 / Math.tan(angles.fov / 2);
  const framing = { ...angles, radius, shift: { x: 0, y: 0 } };
  // Perspective shifts near and far points by different amounts, so this takes a few iterations to converge.
  for (let round = 0; round < 6; round++) {
    const seen = boundsOf(points.map((point) => project(point, framing, screen)));
    framing.shift.x += (area.x + area.width / 2 - seen.x - seen.width / 2) / pixelsPerShift;
    framing.shift.y -= (area.y + area.height / 2 - seen.y - seen.height / 2) / pixelsPerShift;
  }
  return framing;
}

/** The closest view from these angles that shows every point inside the area and clear of the obstacles. */
export function frame(points: readonly Point3[], angles: Angles, playArea: PlayArea): Framing {
  const { screen, area, obstacles } = playArea;
  const reach = Math.max(...points.map(({ x, y, z }) => Math.hypot(x, y, z)));
  let tooNear = reach * 1.5;
  let farEnough = reach * 200;
  while (farEnough / tooNear > 1.002) {
    const radius = Math.sqrt(tooNear * farEnough);
    const framing = centre(points, angles, radius, playArea);
    const seen = points.map((point) => project(point, framing, screen));
    const { width, height } = boundsOf(seen);
    if (width <= area.width && height <= area.height && !obstacles.some((rect) => touches(seen, rect))) {
      farEnough = radius;
    } else tooNear = radius;
  }
  return centre(points, angles, farEnough, playArea);
}

/** The size of the scenery around a board that must stay in view, and the camera's angle from overhead (`beta`). */
export interface Surround {
  readonly rim: number;
  readonly height: number;
  readonly depth: number;
  readonly beta: number;
}

const BOARD_FOV = 0.54;

/** Frames a board centred on the origin from its long side, or from its short side if that shows it clearly larger. */
export function frameBoard(
  { columns, rows }: { columns: number; rows: number },
  { rim, height, depth, beta }: Surround,
  playArea: PlayArea,
): Framing {
  const [halfX, halfZ] = [columns / 2 + rim, rows / 2 + rim];
  const corners = [-halfX, halfX].flatMap((x) =>
    [-halfZ, halfZ].flatMap((z) => [height, -depth].map((y) => ({ x, y, z }))),
  );
  // On a small screen a steeper view makes the far cells large enough to tap.
  const tilt = playArea.area.width < 600 ? Math.min(beta, 0.55) : beta;
  const across = frame(corners, { alpha: -Math.PI / 2, beta: tilt, fov: BOARD_FOV }, playArea);
  const along = frame(corners, { alpha: 0, beta: 0.55, fov: BOARD_FOV }, playArea);
  return along.radius < across.radius * 0.9 ? along : across;
}
