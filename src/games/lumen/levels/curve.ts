import type { Point } from '../../../sim/geometry/Route';

type Pair = readonly [x: number, y: number];

const STEPS = 4;

/** A Catmull-Rom curve through the points, rounded to hundredths. */
export function curveThrough(knots: readonly Pair[]): Point[] {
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
