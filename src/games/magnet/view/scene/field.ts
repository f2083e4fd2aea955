import type { Point3 } from '../../../../render/camera/framing';
import type { Batches } from './Batches';
import { BALL_RADIUS } from './CourseSpace';
import { PALETTE } from './palette';

const { cyan, white, cursor } = PALETTE;
const RING_RADIUS = 0.55;
const DASH = { pitch: 0.34, length: 0.22, most: 60, cellsPerSecond: 1.4 };
const STREAM_BEADS = 12;

const fraction = (value: number): number => value - Math.floor(value);

/** Shows the magnet's position under keyboard control. */
export function drawCursor(batches: Batches, { x, y, z }: Point3): void {
  batches.ring.add(x, y, z, RING_RADIUS * 0.8).tint(cursor, 0.8);
  batches.ring.add(x, y, z, RING_RADIUS * 0.73).tint(white);
}

/** A red ring inside the magnet's ring. It grows as the repel recharges, and disappears at full charge. */
export function drawCharge(batches: Batches, { x, y, z }: Point3, charge: number): void {
  if (charge < 1) batches.ring.add(x, y, z, RING_RADIUS * 0.85 * charge).tint(PALETTE.red, 0.7);
}

export function drawRing(batches: Batches, { x, y, z }: Point3, seconds: number, grown: number): void {
  const radius = RING_RADIUS * grown * (1 + 0.04 * Math.sin(seconds * 9));
  batches.ring.add(x, y, z, radius * 1.09).tint(white, 0.9);
  batches.ring.add(x, y, z, radius).tint(cyan);
}

/**
 * Draws a dashed line from a ball to the magnet, and beads that flow along curved field lines. They flow the other way
 * if `seconds` is negative, and at 0 there is only the line.
 */
export function drawFieldLine(
  batches: Batches,
  ball: Point3,
  magnet: Point3,
  seconds: number,
  color = cyan,
): void {
  const [dx, dy, dz] = [magnet.x - ball.x, magnet.y - ball.y, magnet.z - ball.z];
  const gap = Math.hypot(dx, dz);
  // The line thins with distance, as the magnet's grip does.
  const weight = DASH.length * (0.6 + 0.7 / (1 + (gap * gap) / 6));
  const yaw = Math.atan2(dx, dz);
  const first = BALL_RADIUS + DASH.pitch * fraction((seconds * DASH.cellsPerSecond) / DASH.pitch);
  for (let dash = 0; dash < DASH.most; dash++) {
    const along = first + dash * DASH.pitch;
    if (along > gap - RING_RADIUS) break;
    const [x, y, z] = [ball.x + (dx * along) / gap, ball.y + (dy * along) / gap, ball.z + (dz * along) / gap];
    batches.dashes.add(x, y, z, weight * 1.4, 1, yaw).tint(white, 0.8);
    batches.dashes.add(x, y, z, weight, 1, yaw).tint(color);
  }

  for (let bead = 0; seconds !== 0 && bead < STREAM_BEADS; bead++) {
    const progress = fraction(seconds * 1.3 + bead * 0.382);
    const swell = Math.sin(progress * Math.PI);
    const bow = (swell * ((bead % 4) - 1.5) * 0.36) / Math.max(gap, 0.5);
    batches.beads
      .add(
        ball.x + dx * progress + dz * bow,
        ball.y + dy * progress + 0.1,
        ball.z + dz * progress - dx * bow,
        0.06 * swell,
      )
      .tint(color);
  }
}
