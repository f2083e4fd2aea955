import * as v from 'valibot';
import type { Point } from '../../../sim/geometry/Route';
import { numberIn } from '../../../sim/levels/schemas';

// Town coordinates are in paces, Lumen's unit of length. x = 0 is the centre of the painting and y = 0 is its top.

const point = v.object({ x: numberIn(-50, 50), y: numberIn(-50, 50) });

export const townSchema = v.object({
  /** Selects the background painting. The rules never read it. */
  name: v.picklist(['gullhaven']),
  /** From where shadows appear to the substation. */
  road: v.pipe(v.array(point), v.minLength(2), v.maxLength(200)),
  sockets: v.pipe(v.array(point), v.minLength(1), v.maxLength(12)),
});
export type Town = v.InferOutput<typeof townSchema>;

type Pair = readonly [x: number, y: number];

const STEPS = 4;

/** A Catmull-Rom curve through the points, rounded to hundredths. */
function curveThrough(knots: readonly Pair[]): Point[] {
  const knot = (index: number): Pair => knots[Math.min(Math.max(index, 0), knots.length - 1)] as Pair;
  return Array.from({ length: (knots.length - 1) * STEPS + 1 }, (_, step) => {
    const [index, t] = [Math.floor(step / STEPS), (step % STEPS) / STEPS];
    const along = (axis: 0 | 1): number => {
      const [a, b, c, d] = [
        knot(index - 1)[axis],
        knot(index)[axis],
        knot(index + 1)[axis],
        knot(index + 2)[axis],
      ];
      return (
        Math.round(
          100 * (b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))),
        ) / 100
      );
    };
    return { x: along(0), y: along(1) };
  });
}

// prettier-ignore
export const GULLHAVEN: Town = {
  name: 'gullhaven',
  road: curveThrough([
    [-4.1, 5.6], [-2.3, 6.2], [0, 6.5], [1.8, 7.2], [2.1, 8.5], [0.7, 9.3], [-1.4, 9.6], [-3, 10.3],
    [-3.1, 11.7], [-1.6, 12.4], [0.6, 12.6], [2.2, 13.3], [2.3, 14.6], [0.8, 15.4], [-1, 15.7], [-2.2, 16.3],
  ]),
  sockets: ([
    [0.1, 7.45], [2.95, 8.05], [0.85, 10.15], [-1.5, 8.7], [-3.9, 11.1],
    [-1.1, 11.6], [-0.9, 13.35], [2.5, 12.4], [1.1, 14.4], [-0.3, 16.5],
  ] as const).map(([x, y]) => ({ x, y })),
};
