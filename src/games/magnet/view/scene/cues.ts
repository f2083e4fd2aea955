import type { Point3 } from '../../../../render/camera/framing';
import { clamp } from '../../../../render/motion';
import type { MagnetState } from '../../rules/MagnetState';
import type { Batches } from './Batches';
import { BALL_RADIUS, type CourseSpace } from './CourseSpace';
import { PALETTE } from './palette';

const PULSE_SECONDS = 1.4;
const TRAIL_BLOTS = 7;

/** The author's ghost is gold, and any other is white. */
export function drawGhost(batches: Batches, { x, y, z }: Point3, isAuthor: boolean): void {
  batches.ghost
    .add(x, y, z, BALL_RADIUS * 0.96)
    .tint(isAuthor ? PALETTE.yellow : PALETTE.white, isAuthor ? 0.6 : 0.4);
  // A shine, without which a ball that takes no light looks flat.
  batches.blots.add(x - 0.05, y + BALL_RADIUS, z, 0.16).tint(PALETTE.white);
  batches.ripples.add(x, y, z, BALL_RADIUS).tint(PALETTE.white, 0.7);
}

/**
 * Draws attention cues: a pulse around the ball before the first press and around the goal after it, and a
 * fast ball's trail.
 */
export function drawCues(
  batches: Batches,
  space: CourseSpace,
  { data, rail }: MagnetState,
  distance: number,
  seconds: number,
): void {
  if (data.outcome !== 'playing') return;
  const age = (seconds / PULSE_SECONDS + 0.3) % 1;
  const { x, y, z } = space.spotAt(data.started ? rail.length : distance);
  batches.ripples
    .add(x, y + 0.2, z, 0.66 + 0.4 * age)
    .tint(data.started ? PALETTE.yellow : PALETTE.white, 0.9 * Math.sin(age * Math.PI));

  const cellsPerTick = data.ball.distance - data.ball.previousDistance;
  const strength = clamp(Math.abs(cellsPerTick) * 30 - 0.6, 0, 0.6);
  for (let blot = 1; strength > 0 && blot <= TRAIL_BLOTS; blot++) {
    const fading = 1 - blot / (TRAIL_BLOTS + 1);
    const spot = space.spotAt(clamp(distance - cellsPerTick * blot * 2.4, 0, rail.length));
    batches.blots
      .add(spot.x, spot.y + BALL_RADIUS, spot.z, 0.2 + 0.16 * fading)
      .tint(PALETTE.white, strength * fading);
  }
}
