import { clamp } from '../../../../render/motion';
import type { Point } from '../../../../sim/geometry/Route';
import type { LumenState } from '../../rules/LumenState';
import { isMirror } from '../../rules/setup';
import { COLORS, type Batches } from './Batches';

const FOOTPRINT_PACES = 1.1;
/** The substation begins to warn when a shadow is this near. */
const DANGER_PACES = 5;
const CALL_PACES = 3.5;

/**
 * Before the night begins, footprints show the shadows' route. During the night, the substation pulses when a
 * shadow is close.
 */
export function drawWarnings(
  batches: Batches,
  { data, optics, setup }: LumenState,
  substation: Readonly<Point>,
  tick: number,
): void {
  const { road } = optics;
  const here = { x: 0, y: 0 };
  for (let distance = 0.5; !data.begun && distance < road.length; distance += FOOTPRINT_PACES) {
    const behind = (((tick / 12 - distance) % 9) + 9) % 9;
    road.locate(distance, here);
    batches.add(batches.glows, here.x, here.y, 0.36, 0.26).tint(COLORS.gloom, 1 - behind / 10);
  }
  if (data.outcome !== 'playing') return;
  // An unpowered fixture pulses while a shadow approaches it.
  for (const { kind, socket, slots } of data.fixtures) {
    const station = optics.stations[socket] ?? 0;
    const wanted =
      !isMirror(setup.tuning, kind) &&
      slots.length === 0 &&
      data.shadows.some(({ distance }) => distance < station && distance > station - CALL_PACES);
    const { x, y } = optics.socket(socket);
    if (wanted)
      batches.add(batches.glows, x, y - 0.1, 0.85, 0.55).tint(COLORS.gloom, 0.55 + 0.25 * Math.sin(tick / 8));
  }
  let nearest = 0;
  for (const { distance } of data.shadows) nearest = Math.max(nearest, distance);
  const danger = clamp(1 - (road.length - nearest) / DANGER_PACES, 0, 1);
  if (danger === 0) return;
  batches
    .add(batches.glows, substation.x, substation.y, 1.2 + danger)
    .tint(COLORS.alarm, (0.4 + 0.6 * danger) * (0.7 + 0.3 * Math.sin(tick / 7)));
}
