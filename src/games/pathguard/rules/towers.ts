import { distanceSquared, type Point } from '../../../sim/Route';
import { toTicks } from '../../../sim/ticks';
import type { Enemy, World } from './model';
import { launchShot } from './shots';

/** The nearest enemy within range. Of two equally near, the one with the lower id. */
export function findTarget({ data, tuning }: World, tower: Readonly<Point>): Enemy | undefined {
  const rangeSquared = tuning.tower.rangeCells * tuning.tower.rangeCells;
  let nearest: Enemy | undefined;
  let least = Infinity;
  for (const enemy of data.enemies) {
    const gap = distanceSquared(tower, enemy);
    if (gap > rangeSquared || gap >= least) continue;
    nearest = enemy;
    least = gap;
  }
  return nearest;
}

export function fireTowers(world: World): void {
  const reloadTicks = toTicks(world.tuning.tower.reloadSeconds);
  for (const tower of world.data.towers) {
    if (tower.reloadTicks > 0) tower.reloadTicks--;
    if (tower.reloadTicks > 0) continue;
    const target = findTarget(world, tower);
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
