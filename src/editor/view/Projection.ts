import { clamp } from '../../render/motion';
import type { Point } from '../../sim/geometry/Route';
import type { Spot } from '../GameEditor';
import type { Editing } from '../model/Editing';
import { distanceBetween, moved, toTenths } from '../model/strokes';

const WAYS = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];
/** Where there are no cells, a key moves this far. */
const KEY_STEP = 0.2;

/** The ways between the board and the screen. A game gives only the way to the screen, and this inverts it. */
export class Projection {
  constructor(
    private readonly editing: Editing,
    private readonly scene: unknown,
  ) {}

  get middle(): Spot {
    const { x, y, width, height } = this.editing.game.board.bounds(this.editing.level);
    return this.snap({ x: x + width / 2, y: y + height / 2 });
  }

  toScreen(spot: Spot): Point {
    return this.editing.game.board.project(this.scene, spot, this.editing.level);
  }

  /** The length of one unit of the board there, in CSS pixels. */
  scaleAt(spot: Spot): number {
    const at = this.toScreen(spot);
    const lengths = WAYS.map((way) => distanceBetween(at, this.toScreen({ ...spot, ...moved(spot, way) })));
    return lengths.reduce((sum, length) => sum + length) / lengths.length;
  }

  /** The place under a point, on the level plane at a height. It may be outside the board. Newton's method finds it. */
  onPlane(point: Readonly<Point>, height?: number): Spot {
    let { x, y } = this.middle;
    for (let round = 0; round < 6; round++) {
      const [at, right, down] = [
        { x, y },
        { x: x + 0.1, y },
        { x, y: y + 0.1 },
      ].map((spot) => this.toScreen({ ...spot, height })) as [Point, Point, Point];
      const [a, b, c, d] = [right.x - at.x, down.x - at.x, right.y - at.y, down.y - at.y];
      const scale = 0.1 / (a * d - b * c);
      x += clamp(scale * (d * (point.x - at.x) - b * (point.y - at.y)), -16, 16);
      y += clamp(scale * (a * (point.y - at.y) - c * (point.x - at.x)), -16, 16);
    }
    return { x, y, height };
  }

  /** What stands above the ground is hit where it is seen. Undefined outside the board. */
  pick(point: Readonly<Point>, height?: number): Spot | undefined {
    const [raised] = this.editing.items
      .filter(({ at }) => at.height !== undefined)
      .map(({ at }) => ({ at, gap: distanceBetween(this.toScreen(at), point) }))
      .sort((a, b) => a.gap - b.gap);
    if (raised && raised.gap < 0.5 * this.scaleAt(raised.at)) return raised.at;
    const exact = this.onPlane(point, height);
    const spot = this.snap(exact);
    return distanceBetween(exact, spot) < 0.75 ? spot : undefined;
  }

  /** The nearest place that can be edited. */
  snap(spot: Spot): Spot {
    const { board } = this.editing.game;
    const { x, y, width, height } = board.bounds(this.editing.level);
    const round = (value: number): number => (board.hasCells ? Math.round(value) + 0 : toTenths(value));
    return { ...spot, x: round(clamp(spot.x, x, x + width)), y: round(clamp(spot.y, y, y + height)) };
  }

  /** One step along the board that looks most like this direction on the screen. */
  stepToward(way: Readonly<Point>): Spot {
    const { middle } = this;
    const at = this.toScreen(middle);
    const agreement = (step: Spot): number => {
      const to = this.toScreen(moved(middle, step));
      return ((to.x - at.x) * way.x + (to.y - at.y) * way.y) / distanceBetween(at, to);
    };
    const { x, y } = WAYS.reduce((best, step) => (agreement(step) > agreement(best) ? step : best));
    const size = this.editing.game.board.hasCells ? 1 : KEY_STEP;
    return { x: x * size, y: y * size };
  }
}
