import type { Point3 } from '../../../../render/camera/framing';
import type { Batches } from './Batches';
import { BALL_RADIUS } from './CourseSpace';
import { PALETTE } from './palette';

const { cyan, white, cursor } = PALETTE;
const RING_RADIUS = 0.55;
const DASH = { pitch: 0.34, length: 0.22, most: 60, cellsPerSecond: 1.4 };
const STREAM_BEADS = 12;

/** Shows the magnet's position under keyboard control. */
export function drawCursor(batches: Batches, { x, y, z }: Point3): void {
  batches.ring.add(x, y, z, RING_RADIUS * 0.8).tint(cursor, 0.8);
  batches.ring.add(x, y, z, RING_RADIUS * 0.73).tint(white);
}

/** A red ring inside the magnet's ring. It grows as the repel recharges, and disappears at full charge. */
export function drawCharge(batches: Batches, { x, y, z }: Point3, charge: number): void {
  if (charge < 1) batches.ring.add(x, y, z, RING_RADIUS * 0.85 * charge).tint(PALETTE.red, 0.7);
}

/** Draws the magnet's ring, a dashed line from the ball, and beads that flow along curved field lines. */
export function drawField(
  batches: Batches,
  ball: Point3,
  magnet: Point3,
  seconds: number,
  grown: number,
): void {
  const { x, y, z } = magnet;
  const radius = RING_RADIUS * grown * (1 + 0.04 * Math.sin(seconds * 9));
  batches.ring.add(x, y, z, radius * 1.09).tint(white, 0.9);
  batches.ring.add(x, y, z, radius).tint(cyan);

  const [dx, dz] = [x - ball.x, z - ball.z];
  const gap = Math.hypot(dx, dz);
  // The line thins with distance, as the magnet's grip does.
  const weight = DASH.length * (0.6 + 0.7 / (1 + (gap * gap) / 6));
  const yaw = Math.atan2(dx, dz);
  const first = BALL_RADIUS + ((seconds * DASH.cellsPerSecond) % DASH.pitch);
  for (let dash = 0; dash < DASH.most; dash++) {
    const along = first + dash * DASH.pitch;
    if (along > gap - radius) break;
    const [dashX, dashZ] = [ball.x + (dx * along) / gap, ball.z + (dz * along) / gap];
    batches.dashes.add(dashX, y, dashZ, weight * 1.4, 1, yaw).tint(white, 0.8);
    batches.dashes.add(dashX, y, dashZ, weight, 1, yaw).tint(cyan);
  }

  for (let bead = 0; bead < STREAM_BEADS; bead++) {
    const progress = (seconds * 1.3 + bead * 0.382) % 1;
    const swell = Math.sin(progress * Math.PI);
    const bow = (swell * ((bead % 4) - 1.5) * 0.36) / Math.max(gap, 0.5);
    batches.beads
      .add(ball.x + dx * progress + dz * bow, y + 0.1, ball.z + dz * progress - dx * bow, 0.06 * swell)
      .tint(cyan);
  }
}
