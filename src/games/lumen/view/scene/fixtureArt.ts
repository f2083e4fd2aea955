import type { Point } from '../../../../sim/geometry/Route';
import type { FixtureLook } from '../../rules/setup';

interface FixtureArt {
  /** SVG path data on a 48 by 48 grid, facing right, with the foot at (24, 44). */
  readonly posts: string;
  readonly body: string;
  readonly glass: string;
  /** The middle of the glass. */
  readonly bulb: Point;
}

export const ART_GRID = 48;
export const ART_FOOT: Point = { x: 24, y: 44 };

const FOOT = 'M19 45l2-5h6l2 5z';

export const FIXTURE_ART: Record<FixtureLook, FixtureArt> = {
  lamp: {
    posts: 'M24 42V13q0-8 7-8 6 0 6 5M24 19q1-7 8-8',
    body: `${FOOT}M30 14l7-5 7 5zM34 23h6v2h-6z`,
    glass: 'M31.5 14h11l-2 9h-7z',
    bulb: { x: 37, y: 18 },
  },
  beacon: {
    posts: 'M24 28 16 44M24 28l8 16M24 26v17',
    body: 'M11 17l5-4 16-3v20l-16-3-5-4z',
    glass: 'M33 9a4.5 11 0 1 0 .01 0',
    bulb: { x: 34, y: 20 },
  },
  prism: { posts: 'M24 42V30M15 27q9 7 20 0', body: FOOT, glass: 'M22 4l15 21H13z', bulb: { x: 24, y: 18 } },
  mirror: {
    posts: 'M24 42V32M14 20q0 13 13 12',
    body: FOOT,
    glass: 'M22 4c8-2 16 14 11 24-8 3-17-14-11-24',
    bulb: { x: 27, y: 16 },
  },
};

/**
 * The channels are masks: red for metal, green for the moonlit edge and blue for glass. The sprite shader
 * colours them.
 */
export function paintFixture(canvas: CanvasRenderingContext2D, { posts, body, glass }: FixtureArt): void {
  const [metal, solid, pane] = [new Path2D(posts + body), new Path2D(body), new Path2D(glass)];
  canvas.lineCap = canvas.lineJoin = 'round';
  for (const [color, width] of [
    ['#0f0', 4.6],
    ['#f00', 2.2],
  ] as const) {
    canvas.fillStyle = canvas.strokeStyle = color;
    canvas.lineWidth = width;
    canvas.stroke(metal);
    canvas.stroke(pane);
    canvas.fill(solid);
  }
  canvas.fillStyle = '#00f';
  canvas.fill(pane);
}
