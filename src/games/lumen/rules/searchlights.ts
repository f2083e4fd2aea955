import { distanceSquared, type Point } from '../../../sim/geometry/Route';
import { TICKS_PER_SECOND, toTicks } from '../../../sim/state/ticks';
import type { Shadow } from './model';
import type { Pool } from './Optics';
import { fixtureType } from './setup';
import { moveToward } from './shadows';
import type { World } from './World';

/** With nothing to follow, a spot goes round the corners of a diamond, at this share of its reach. */
const SWEEP = { ticksPerCorner: toTicks(1.2), reach: 0.7, xs: [1, 0, -1, 0], ys: [0, 1, 0, -1] };

/** Of the shadows on the roads within reach, the one that was strongest when it arrived. The first wins a tie. */
function quarryOf({ data, roads }: World, from: Point, reachPaces: number): Point | undefined {
  let [quarry, at]: [Shadow | undefined, Point | undefined] = [undefined, undefined];
  for (const shadow of data.shadows) {
    if (shadow.at || (quarry && shadow.fullHealth <= quarry.fullHealth)) continue;
    const point = roads.samples[roads.sampleAt(shadow)] as Point;
    if (distanceSquared(point, from) <= reachPaces * reachPaces) [quarry, at] = [shadow, point];
  }
  return at;
}

/** Moves the spot of each tracking light that is lit, and returns those spots. */
export function aimSearchlights(world: World): Pool[] {
  const { data, tuning, optics, lighting } = world;
  const spots: Pool[] = [];
  data.fixtures.forEach(({ kind, socket, aim }, index) => {
    const brightness = lighting.field.brightness[index];
    if (!aim || !brightness) return;
    const { reachPaces = 0, pacesPerSecond = 0 } = fixtureType(tuning, kind).tracking ?? {};
    const from = optics.socket(socket);
    const quarry = quarryOf(world, from, reachPaces);
    const corner = Math.floor(data.tick / SWEEP.ticksPerCorner) % SWEEP.xs.length;
    const goal = quarry ?? {
      x: from.x + SWEEP.reach * reachPaces * (SWEEP.xs[corner] as number),
      y: from.y + SWEEP.reach * reachPaces * (SWEEP.ys[corner] as number),
    };
    moveToward(
      aim,
      goal,
      ((quarry ? pacesPerSecond : pacesPerSecond / 3) / TICKS_PER_SECOND) * world.stepTicks,
    );
    spots.push(optics.pool(kind, brightness, aim, aim));
  });
  return spots;
}
