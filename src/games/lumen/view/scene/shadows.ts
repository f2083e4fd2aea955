import { Color3 } from '@babylonjs/core/Maths/math.color';
import { clamp } from '../../../../render/motion';
import type { LumenState } from '../../rules/LumenState';
import { type ShadowLook, shadowType } from '../../rules/setup';
import { COLORS, type Batches } from './Batches';

/** Each kind's half width and half height, in paces. A wisp is low and quick, a walker tall, and a hulk broad. */
export const SHADOW_SHAPES: Record<ShadowLook, { width: number; height: number; sway: number }> = {
  wisp: { width: 0.42, height: 0.36, sway: 0.16 },
  walker: { width: 0.42, height: 0.7, sway: 0.08 },
  hulk: { width: 0.95, height: 0.78, sway: 0.03 },
};

const MOST_EMBERS = 36;

const here = { x: 0, y: 0 };
const numbers = new Color3();

/** A shadow shrinks and thins as it burns, and fills out again as it recovers. */
export function drawShadows(
  batches: Batches,
  { data, optics, setup }: LumenState,
  blend: number,
  opacity: number,
): void {
  let embers = 0;
  // Wrapped, since a shader's sine loses precision on large numbers.
  const phase = (data.tick / 20) % 314.16;
  for (const { id, kind, distance, pacesPerTick, health, fullHealth, litTick } of data.shadows.toReversed()) {
    const { width, height, sway } = SHADOW_SHAPES[shadowType(setup.tuning, kind).look];
    const walked = distance - pacesPerTick * (1 - blend);
    const share = health / fullHealth;
    const size = 0.62 + 0.38 * share;
    optics.road.locate(walked, here);
    batches
      .add(
        batches.shadows,
        here.x,
        here.y - height * size * 0.55 + sway * Math.sin(walked * 3 + id * 2),
        width * size,
        height * size,
      )
      .tint(
        numbers.set(phase + id, share, clamp(1 - (data.tick - litTick) / 12, 0, 1)),
        opacity * clamp(walked / 0.5, 0, 1),
      );
    // A burning shadow gives off embers.
    for (let ember = 0; data.tick - litTick < 3 && ember < 3 && embers++ < MOST_EMBERS; ember++) {
      const age = (data.tick / 34 + ember / 3 + id * 0.37) % 1;
      const x = here.x + width * Math.sin(ember * 2.4 + id) * (0.4 + age);
      batches.add(batches.glows, x, here.y - height * (0.6 + 1.8 * age), 0.15).tint(COLORS.ember, 1 - age);
    }
  }
}
