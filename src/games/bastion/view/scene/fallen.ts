import type { TimedEffects } from '../../../../render/effects/TimedEffects';
import type { Point } from '../../../../sim/geometry/Route';
import type { Batches } from './Batches';
import { PALETTE } from './palette';

export const FALL_SECONDS = 1.1;

export interface Body<Look> extends Readonly<Point> {
  readonly look: Look;
  readonly size: number;
}

/** Dead enemies are knocked back from the keep, topple, darken and sink. */
export function drawFallen<Look extends string>(
  batches: Batches<Look>,
  bodies: TimedEffects<Body<Look>>,
): void {
  for (const { look, x, y, size, age } of bodies.live) {
    const toppled = 1 - Math.max(0, 1 - age * 3.5) ** 2;
    const sunk = Math.max(0, 2 * age - 1) ** 2;
    const cells = Math.hypot(x, y);
    const thrown = 1 + (0.35 * toppled) / cells;
    const at = { x: x * thrown, y: size * (0.6 * toppled - 1.9 * sunk), z: y * thrown };
    batches.foes[look].bodies
      .addTilted(at, size, { x: -x / cells, z: -y / cells }, -1.5 * toppled)
      .tint(PALETTE.white.scale(1.3 - 0.9 * toppled));
  }
}
