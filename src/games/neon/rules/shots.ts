import { distanceSquared, type Point } from '../../../sim/geometry/Route';
import { toTicks } from '../../../sim/state/ticks';
import { strike } from './damage';
import { isExposed } from './mission/status';
import type { Enemy, Shot, Tower, World } from './model';
import { enemiesAround } from './targeting';
import { tierOf, towerType } from './tuning';

function addToIndex({ shotsAt }: World, shot: Shot): void {
  if (!shotsAt.get(shot.targetId)?.push(shot)) shotsAt.set(shot.targetId, [shot]);
}

export function indexShots(world: World): void {
  world.shotsAt.clear();
  for (const shot of world.data.shots) addToIndex(world, shot);
}

/** Returns the point that it aimed at. */
export function launchShot(world: World, tower: Tower, target: Enemy, damage: number): Point {
  const { data, tuning, ways } = world;
  const { route } = ways.get(target.way);
  const { id: towerId, kind } = tower;
  const { splashCells } = tierOf(tuning, tower);
  const from = { x: tower.x, y: tower.y };
  const cells = Math.sqrt(distanceSquared(from, target));
  const ticks = Math.max(1, Math.ceil(toTicks(cells / towerType(tuning, kind).cellsPerSecond)));
  const to = route.locate(target.distance + target.cellsPerTick * ticks, { x: 0, y: 0 });
  const [firedTick, landsTick] = [data.tick, data.tick + ticks];
  const shot = { towerId, kind, damage, targetId: target.id, splashCells, firedTick, landsTick, from, to };
  data.shots.push(shot);
  addToIndex(world, shot);
  return to;
}

function land(world: World, shot: Shot): void {
  const { kind, splashCells, from, to, targetId } = shot;
  const { enemies, towers } = world.data;
  const tower = towers.find(({ id }) => id === shot.towerId);
  const others = world.shotsAt.get(targetId) ?? [];
  others.splice(others.indexOf(shot), 1);
  if (others.length === 0) world.shotsAt.delete(targetId);
  if (splashCells > 0) {
    world.emit({ type: 'landed', kind, splashCells, x: to.x, y: to.y });
    for (const enemy of enemiesAround(world, to, splashCells, kind, from)) strike(world, enemy, shot, tower);
    return;
  }
  const target = enemies.find(({ id }) => id === targetId);
  if (!target || !isExposed(world, target, kind, from)) return;
  world.emit({ type: 'landed', kind, splashCells, x: target.x, y: target.y });
  strike(world, target, shot, tower);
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
