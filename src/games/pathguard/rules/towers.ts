import type { Point } from '../../../sim/geometry/Route';
import { toTicks } from '../../../sim/state/ticks';
import type { Enemy, World } from './model';
import { launchShot } from './shots';

/** The nearest enemy within range. Of two equally near, the one with the lower id. */
export function findTarget({ data, tuning }: World, { x, y }: Readonly<Point>): Enemy | undefined {
  const rangeSquared = tuning.tower.rangeCells * tuning.tower.rangeCells;
  let nearest: Enemy | undefined;
  let least = Infinity;
  for (const enemy of data.enemies) {
    // Spelled out: a function shared by every kind of point is several times slower in this, the hottest loop.
    const gap = (enemy.x - x) * (enemy.x - x) + (enemy.y - y) * (enemy.y - y);
    if (gap > rangeSquared || gap >= least) continue;
    nearest = enemy;
    least = gap;
  }
  return nearest;
}

/** The box round every enemy, grown by the range. Most towers on a full board are outside it, and need not look. */
function reachableBox({ data, tuning }: World): { left: number; right: number; top: number; bottom: number } {
  // A hair more than the range, so that rounding never shuts out a tower that would find a target.
  const reach = tuning.tower.rangeCells + 1e-6;
  const box = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  for (const { x, y } of data.enemies) {
    box.left = Math.min(box.left, x - reach);
    box.right = Math.max(box.right, x + reach);
    box.top = Math.min(box.top, y - reach);
    box.bottom = Math.max(box.bottom, y + reach);
  }
  return box;
}

export function fireTowers(world: World): void {
  const { left, right, top, bottom } = reachableBox(world);
  const reloadTicks = toTicks(world.tuning.tower.reloadSeconds);
  for (const tower of world.data.towers) {
    if (tower.reloadTicks > 0) tower.reloadTicks--;
    if (tower.reloadTicks > 0) continue;
    const near = tower.x >= left && tower.x <= right && tower.y >= top && tower.y <= bottom;
    const target = near && findTarget(world, tower);
    if (!target) {
      // Waiting earns no credit, or an idle tower would open with a burst.
      tower.reloadTicks = 0;
      continue;
    }
    tower.reloadTicks += reloadTicks;
    launchShot(world, tower, target);
    world.emit({ type: 'fired', x: tower.x, y: tower.y });
  }
}
