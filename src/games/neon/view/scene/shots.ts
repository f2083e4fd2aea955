import type { BoardSpace } from '../../../../render/BoardSpace';
import type { Point3 } from '../../../../render/camera/framing';
import type { NeonState } from '../../rules/NeonState';
import { baseLookOf, type TowerLook, towerType } from '../../rules/tuning';
import type { Batches } from './Batches';
import { TOWER_COLORS } from './palette';

export const HIT_HEIGHT = 0.28;
const MUZZLE_HEIGHT = 0.55;

/** A tracer's length and half width, in cells. A Sniper's shot is too fast to see: it leaves a beam instead. */
const TRACERS: Partial<Record<TowerLook, { length: number; width: number; arc: number }>> = {
  blaster: { length: 0.55, width: 0.12, arc: 0 },
  rapid: { length: 0.45, width: 0.06, arc: 0 },
  scorcher: { length: 0.8, width: 0.22, arc: 0 },
  mortar: { length: 0.5, width: 0.17, arc: 0.5 },
  repulsor: { length: 0.3, width: 0.2, arc: 0.05 },
  cannon: { length: 0.4, width: 0.14, arc: 0.35 },
};

export function drawShots(
  batches: Batches,
  space: BoardSpace,
  { data, setup }: NeonState,
  blend: number,
): void {
  for (const { kind, from, to, firedTick, landsTick } of data.shots) {
    const { look } = towerType(setup.tuning, kind);
    const tracer =
      TRACERS[look] ??
      TRACERS[baseLookOf(look)] ??
      (baseLookOf(look) === 'sniper' ? undefined : TRACERS.blaster);
    if (!tracer) continue;
    const cells = Math.max(0.5, Math.hypot(to.x - from.x, to.y - from.y));
    const along = (share: number): Point3 => ({
      x: space.x(from.x + (to.x - from.x) * share),
      y: MUZZLE_HEIGHT + (HIT_HEIGHT - MUZZLE_HEIGHT) * share + 4 * tracer.arc * cells * share * (1 - share),
      z: space.z(from.y + (to.y - from.y) * share),
    });
    // The shot starts at the muzzle, not at the tower's centre.
    const first = 0.4 / cells;
    const share =
      first + (1 - first) * Math.max(0, (data.tick - 1 + blend - firedTick) / (landsTick - firedTick));
    const nose = along(share);
    batches.billboards.addBeam(
      along(Math.max(first, share - tracer.length / cells)),
      nose,
      tracer.width,
      TOWER_COLORS[look],
      1,
    );
    batches.billboards.addHalo(nose, tracer.width * 2.2, TOWER_COLORS[look], 0.95);
  }
}
