import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { TimedEffects } from '../../../../render/effects/TimedEffects';
import type { Point } from '../../../../sim/geometry/Route';
import type { Batches } from './Batches';

const TAIL = [0, 1, 2, 3, 4, 5];
const BOW_PACES = 1;

/**
 * A spark that flies from one point of the picture to another: a power slot to its new fixture, or a shadow to the district
 * it darkens.
 */
export interface Courier {
  readonly from: Readonly<Point>;
  readonly to: Readonly<Point>;
  readonly color: Color3;
  readonly size: number;
}

export function drawCouriers(batches: Batches, couriers: TimedEffects<Courier>): void {
  for (const { from, to, color, size, age } of couriers.live) {
    for (const back of TAIL) {
      const share = Math.max(0, age - back * 0.035);
      const y = from.y + (to.y - from.y) * share - 0.5 - 4 * BOW_PACES * share * (1 - share);
      batches
        .add(batches.glows, from.x + (to.x - from.x) * share, y, size * (1 - back / 8))
        .tint(color, 1 - back / TAIL.length);
    }
  }
}
