import { clamp } from '../../../../render/motion';
import type { Point } from '../../../../sim/geometry/Route';
import type { LumenState } from '../../rules/LumenState';
import { isMirror } from '../../rules/setup';
import { COLORS, type Batches } from './Batches';

const FOOTPRINT_PACES = 1.1;
/** The substation begins to warn when a shadow is this near. */
const DANGER_PACES = 5;
const CALL_PACES = 3.5;

/** Before the night begins, footprints show the ways that shadows can come. */
function drawFootprints(batches: Batches, { roads }: LumenState, tick: number): void {
  for (const [road, { route, start }] of roads.all.entries())
    for (let distance = 0.5; distance < route.length; distance += FOOTPRINT_PACES) {
      const behind = (((tick / 12 - start - distance) % 9) + 9) % 9;
      const { x, y } = batches.toPicture(roads.locate({ road, distance }));
      batches.add(batches.glows, x, y, 0.36, 0.26).tint(COLORS.gloom, 1 - behind / 10);
    }
}

/** Where power is moved by hand, an unpowered fixture pulses while a shadow approaches it. */
function drawCalls(batches: Batches, { data, optics, setup }: LumenState, tick: number): void {
  for (const { kind, socket, slots } of data.fixtures) {
    const station = optics.stations[socket]?.distance ?? 0;
    const wanted =
      !isMirror(setup.tuning, kind) &&
      slots.length === 0 &&
      data.shadows.some(({ distance }) => distance < station && distance > station - CALL_PACES);
    if (!wanted) continue;
    const { x, y } = batches.toPicture(optics.socket(socket));
    batches.add(batches.glows, x, y - 0.1, 0.85, 0.55).tint(COLORS.gloom, 0.55 + 0.25 * Math.sin(tick / 8));
  }
}

/** `substation` is in the picture. It pulses when a shadow is close. */
export function drawWarnings(
  batches: Batches,
  state: LumenState,
  substation: Readonly<Point>,
  tick: number,
): void {
  const { data, roads } = state;
  if (!data.begun) drawFootprints(batches, state, tick);
  if (data.outcome !== 'playing') return;
  if (!state.wired) drawCalls(batches, state, tick);
  let nearest = 0;
  for (const shadow of data.shadows) nearest = Math.max(nearest, roads.progressOf(shadow));
  const danger = clamp(1 - (roads.length - nearest) / DANGER_PACES, 0, 1);
  if (danger === 0) return;
  batches
    .add(batches.glows, substation.x, substation.y, 1.2 + danger)
    .tint(COLORS.alarm, (0.4 + 0.6 * danger) * (0.7 + 0.3 * Math.sin(tick / 7)));
}
