import type { BoardSpace } from '../../../../render/BoardSpace';
import type { PathguardState } from '../../rules/PathguardState';
import type { Batches } from './Batches';
import { PALETTE } from './palette';
import { ACTION_HEIGHT } from './space';

/** A shot's halo, then its tail: each is dimmer, smaller and further back. */
const TRAIL = [
  { ticksBack: 0, radius: 0.26, strength: 0.8 },
  { ticksBack: 1, radius: 0.19, strength: 0.6 },
  { ticksBack: 2, radius: 0.13, strength: 0.4 },
];

const at = { x: 0, y: ACTION_HEIGHT, z: 0 };

export function drawShots(
  batches: Batches,
  space: BoardSpace,
  { data }: PathguardState,
  blend: number,
): void {
  // After a loss the simulation stops, so shots would hang in the air.
  if (data.outcome === 'lost') return;
  for (const { x, y, dx, dy } of data.shots) {
    const lag = 1 - blend;
    batches.shots.add(space.x(x - dx * lag), ACTION_HEIGHT, space.z(y - dy * lag));
    for (const { ticksBack, radius, strength } of TRAIL) {
      const back = lag + ticksBack;
      at.x = space.x(x - dx * back);
      at.z = space.z(y - dy * back);
      batches.billboards.addHalo(at, radius, PALETTE.shotHalo, strength);
    }
  }
}
