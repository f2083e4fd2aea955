import { distanceSquared, type Point } from '../../../sim/geometry/Route';
import { toTicks } from '../../../sim/state/ticks';
import { strike } from './damage';
import type { Enemy, Shot, Tower, World } from './model';
import { isWithin } from './targeting';
import { tierOf } from './tuning';

/** Returns the point that it aimed at. */
export function launchShot({ data, tuning, route }: World, tower: Tower, target: Enemy): Point {
  const { id: towerId, kind } = tower;
  const { damage, splashCells } = tierOf(tuning, tower);
  const from = { x: tower.x, y: tower.y };
  const cells = Math.sqrt(distanceSquared(from, target));
  const ticks = Math.max(1, Math.ceil(toTicks(cells / tuning.towers[kind].cellsPerSecond)));
  const to = route.locate(target.distance + target.cellsPerTick * ticks, { x: 0, y: 0 });
  const [firedTick, landsTick] = [data.tick, data.tick + ticks];
  data.shots.push({
    towerId,
    kind,
    damage,
    targetId: target.id,
    splashCells,
    firedTick,
    landsTick,
    from,
    to,
  });
  return to;
}

function land(world: World, shot: Shot): void {
  const { kind, splashCells, to, targetId } = shot;
  const { enemies } = world.data;
  if (splashCells > 0) {
    world.emit({ type: 'landed', kind, splashCells, x: to.x, y: to.y });
    for (const enemy of enemies.filter((near) => isWithin(near, to.x, to.y, splashCells)))
      strike(world, enemy, shot);
    return;
  }
  const target = enemies.find(({ id }) => id === targetId);
  if (!target) return;
  world.emit({ type: 'landed', kind, splashCells, x: target.x, y: target.y });
  strike(world, target, shot);
}

export function landShots(world: World): void {
  const { shots, tick } = world.data;
  let flying = 0;
  for (const shot of shots) {
    if (shot.landsTick > tick) shots[flying++] = shot;
    else land(world, shot);
  }
  if (flying < shots.length) shots.length = flying;
}
