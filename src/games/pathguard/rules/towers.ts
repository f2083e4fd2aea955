import type { Point } from '../../../sim/geometry/Route';
import { toTicks } from '../../../sim/state/ticks';
import type { Enemy, World } from './model';
import { launchShot } from './shots';

/** The nearest enemy in range. A tie goes to the lower id. */
export function findTarget({ data, tuning }: World, { x, y }: Readonly<Point>): Enemy | undefined {
  const rangeSquared = tuning.tower.rangeCells * tuning.tower.rangeCells;
  let nearest: Enemy | undefined;
  let least = Infinity;
  for (const enemy of data.enemies) {
    // Inlined: the shared `distanceSquared` is polymorphic, and several times slower in this hot loop.
    const gap = (enemy.x - x) * (enemy.x - x) + (enemy.y - y) * (enemy.y - y);
    if (gap > rangeSquared || gap >= least) continue;
    nearest = enemy;
    least = gap;
  }
  return nearest;
}

/**
 * The bounding box of all enemies, expanded by tower range. Most towers on a full board are outside it and
 * skip the search.
 */
function reachableBox({ data, tuning }: World): { left: number; right: number; top: number; bottom: number } {
  // The epsilon stops rounding error from excluding a tower that has a target in range.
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
      // Do not bank reload time while idle, or the tower would fire a burst at its next target.
      tower.reloadTicks = 0;
      continue;
    }
    tower.reloadTicks += reloadTicks;
    launchShot(world, tower, target);
    world.emit({ type: 'fired', x: tower.x, y: tower.y });
  }
}
