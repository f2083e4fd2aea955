import { overLimit } from '../levels/limits';
import type { Problem } from '../levels/Problem';
import { t } from '../text';

export interface Point {
  x: number;
  y: number;
}

export function distanceSquared(a: Readonly<Point>, b: Readonly<Point>): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy;
}

interface Leg {
  readonly from: Readonly<Point>;
  /** Unit vector. */
  readonly heading: Readonly<Point>;
  /** Distance along the route at which this leg begins. */
  readonly start: number;
}

/** A line through points, measured by the distance travelled along it. */
export class Route {
  readonly length: number = 0;
  private readonly legs: Leg[] = [];
  /** For each whole unit of distance, the index of the leg there. `legAt` starts from it, so the search is short. */
  private readonly legAtUnit: number[] = [];

  constructor(points: readonly Readonly<Point>[]) {
    for (const [index, to] of points.entries()) {
      const from = points[index - 1];
      if (!from) continue;
      const length = Math.sqrt(distanceSquared(from, to));
      if (length === 0) throw new RangeError(`The route repeats the point (${to.x}, ${to.y}).`);
      const heading = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
      this.legs.push({ from, heading, start: this.length });
      this.length += length;
      while (this.legAtUnit.length < this.length) this.legAtUnit.push(this.legs.length - 1);
    }
    if (this.legs.length === 0) throw new RangeError('A route needs at least two points.');
  }

  /** Writes the position into `out`. A distance beyond either end gives that end. */
  locate(distance: number, out: Point): Point {
    const along = Math.min(Math.max(distance, 0), this.length);
    const { from, heading, start } = this.legAt(along);
    out.x = from.x + heading.x * (along - start);
    out.y = from.y + heading.y * (along - start);
    return out;
  }

  headingAt(distance: number): Readonly<Point> {
    return this.legAt(distance).heading;
  }

  private legAt(distance: number): Leg {
    const { legs, legAtUnit } = this;
    let index = legAtUnit[Math.min(Math.max(Math.floor(distance), 0), legAtUnit.length - 1)] as number;
    while (index + 1 < legs.length && (legs[index + 1] as Leg).start <= distance) index++;
    return legs[index] as Leg;
  }
}

/** Why these points cannot be a `Route`, if they cannot. */
export function lineProblems(points: readonly Readonly<Point>[], path: string): Problem[] {
  if (points.length < 2) return [{ path, message: t('A road needs at least two points') }];
  const legs = points
    .slice(1)
    .map((point, index) => Math.sqrt(distanceSquared(point, points[index] as Point)));
  const place = points[legs.indexOf(0)];
  if (place) return [{ path, message: t('The road repeats the point ({x}, {y})', { ...place }), place }];
  return overLimit(
    'roadLength',
    legs.reduce((sum, leg) => sum + leg),
    path,
  );
}
