import type { PlayArea } from '../../../../render/camera/framing';
import { between, type Rect } from '../../../../render/rect';
import type { Point } from '../../../../sim/geometry/Route';
import { TOWNS } from '../../content/towns';
import type { TownName } from '../../rules/setup';

// Each town is painted twice. Upright, the roads run down the picture. Wide, the same ground is seen from its side, so
// they run across it. The rules know only the board. Pictures are measured in paces too, with y running down.

export type Shape = 'upright' | 'wide';

/** A town, or the map of the whole coast. */
export type PaintingName = TownName | 'coast';

export interface Composition {
  readonly shape: Shape;
  /** What the painting covers. Beyond it, it is mirrored. */
  readonly bounds: Rect;
  /** How much the ground is foreshortened. */
  readonly squash: number;
  readonly toPicture: (board: Readonly<Point>) => Point;
  readonly toBoard: (picture: Readonly<Point>) => Point;
}

export const HORIZON = 4;
/** Four districts stand on the horizon from left to right, each this wide. The last is the core. */
export const CITY = { left: -4.25, pitch: 2.1 };

const WIDE = { middle: 11.4, line: 8.17, squash: 0.78 };

export const COMPOSITIONS: Record<Shape, Composition> = {
  upright: {
    shape: 'upright',
    bounds: { x: -7, y: 0.5, width: 14, height: 20.5 },
    squash: 1,
    toPicture: ({ x, y }) => ({ x, y }),
    toBoard: ({ x, y }) => ({ x, y }),
  },
  wide: {
    shape: 'wide',
    bounds: { x: -11, y: 1, width: 22, height: 12.5 },
    squash: WIDE.squash,
    toPicture: ({ x, y }) => ({ x: y - WIDE.middle, y: WIDE.line + x * WIDE.squash }),
    toBoard: ({ x, y }) => ({ x: (y - WIDE.line) / WIDE.squash, y: x + WIDE.middle }),
  },
};

const SKY_TOP = 2.35;
const VERGE = 0.55;

/** The part of a painting that must be in view: the city, and all the ground where anything can stand. */
function frameOf(
  name: PaintingName,
  { toPicture, shape }: Composition,
  alsoInView: readonly Readonly<Point>[] = [],
): Rect {
  const { roads, substation, lane = [] } = TOWNS[name === 'coast' ? 'cape' : name];
  const board = [...roads.flat(), substation, ...lane].map(([x, y]) => ({ x, y }));
  const points = [...board, ...alsoInView].map(toPicture);
  const halfWidth = Math.max(
    -CITY.left,
    ...points.map(({ x }) => Math.abs(x) + (shape === 'wide' ? 2 : 1) * VERGE),
  );
  return between(-halfWidth, SKY_TOP, halfWidth, Math.max(...points.map(({ y }) => y + VERGE)));
}

/** The pixels to a pace at which `frame` just fits `area`. */
function scaleToFit(frame: Rect, area: Rect): number {
  return Math.min(area.width / frame.width, area.height / frame.height);
}

/** Whichever composition shows the town larger. */
export function composeFor(name: PaintingName, area: Rect): Composition {
  const { upright, wide } = COMPOSITIONS;
  return scaleToFit(frameOf(name, wide), area) > scaleToFit(frameOf(name, upright), area) ? wide : upright;
}

/** The part of the picture that the whole screen shows, and the points of the screen to a pace. */
export interface View extends Rect {
  readonly scale: number;
}

export function viewOf(
  name: PaintingName,
  composition: Composition,
  { screen, area }: PlayArea,
  alsoInView: readonly Readonly<Point>[] = [],
): View {
  const frame = frameOf(name, composition, alsoInView);
  const scale = scaleToFit(frame, area);
  return {
    x: frame.x + frame.width / 2 - (area.x + area.width / 2) / scale,
    y: frame.y + frame.height / 2 - (area.y + area.height / 2) / scale,
    width: screen.width / scale,
    height: screen.height / scale,
    scale,
  };
}

/** Where each town lies on the map, in board positions. */
export const MAP_PLACES: Record<TownName, Point> = {
  gullhaven: { x: -1.9, y: 5.9 },
  quay: { x: 2, y: 7.7 },
  stairfoot: { x: -2, y: 9.5 },
  saltmere: { x: 2, y: 11.3 },
  orla: { x: -2, y: 13.1 },
  ferryden: { x: 2, y: 14.9 },
  cape: { x: -1.7, y: 16.9 },
};
