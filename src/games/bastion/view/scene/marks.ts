import type { Point } from '../../../../sim/geometry/Route';
import { toTicks } from '../../../../sim/state/ticks';
import type { Batches } from './Batches';
import { BRAZIERS } from './land';
import { PALETTE } from './palette';

// Light and marks on the ground, drawn from the state alone.

const DRIFTING_EMBERS = 28;
const SPAWN_WARNING_TICKS = toTicks(1.2);

export function drawFirelight(batches: Batches, scale: number, tick: number, reducedMotion: boolean): void {
  for (const [index, { x, y, z }] of BRAZIERS.entries()) {
    const flicker = 1 + 0.08 * Math.sin(tick / 5 + index * 2) + 0.05 * Math.sin(tick / 2.3 + index);
    const at = { x: x * scale, y: y * scale, z: z * scale };
    batches.pools.add(at.x, 0.04, at.z, 2.6 * flicker).tint(PALETTE.ember, 0.3);
    batches.billboards.addHalo(at, 0.7 * flicker, PALETTE.ember, 0.9);
    batches.billboards.addHalo(at, 0.3 * flicker, PALETTE.flame, 1);
  }
  for (let ember = 0; !reducedMotion && ember < DRIFTING_EMBERS; ember++) {
    const age = (tick / 420 + ember * 0.618) % 1;
    const at = {
      x: 11 * Math.sin(ember * 7.1) + age * 3,
      y: age * 3.5,
      z: 9 * Math.sin(ember * 3.3) + 0.4 * Math.sin(age * 9),
    };
    batches.billboards.addHalo(at, 0.09, PALETTE.flame, Math.sin(age * Math.PI));
  }
}

/** A blue glow marks where each enemy is about to spawn. */
export function drawOmens<Arrival extends Point & { tick: number }>(
  batches: Batches,
  arrivals: readonly Readonly<Arrival>[],
  isChampion: (arrival: Readonly<Arrival>) => boolean,
  tick: number,
): void {
  for (let index = arrivals.length - 1; index >= 0; index--) {
    const arrival = arrivals[index];
    if (!arrival || arrival.tick - tick > SPAWN_WARNING_TICKS) return;
    const near = 1 - (arrival.tick - tick) / SPAWN_WARNING_TICKS;
    const size = isChampion(arrival) ? 2.4 : 0.9;
    batches.pools.add(arrival.x, 0.05, arrival.y, size * (0.5 + near)).tint(PALETTE.barrier, 0.45 * near);
    batches.rings.add(arrival.x, 0.06, arrival.y, size * (1 - 0.6 * near)).tint(PALETTE.ward, 0.4 * near);
  }
}
