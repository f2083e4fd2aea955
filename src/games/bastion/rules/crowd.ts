import type { Point } from '../../../sim/geometry/Route';
import { TICKS_PER_SECOND } from '../../../sim/state/ticks';
import type { Enemy, World } from './model';
import { enemyType } from './tuning';

/** What the crowd needs to know of an enemy. */
export interface Body extends Point {
  radius: number;
  mass: number;
  blocked: boolean;
}

export function fromTower({ x, y }: Readonly<Point>): number {
  return Math.sqrt(x * x + y * y);
}

/**
 * The distance from the tower's centre at which the enemy stops to attack. For an archer it is always within
 * bow range.
 */
export function stopDistanceOf({ tuning }: World, { kind, radius }: Readonly<Enemy>): number {
  const { tower, crowd } = tuning;
  const furthest = Math.max(tower.radius, tower.bowshot - crowd.bowshotMargin);
  return Math.min(tower.radius + enemyType(tuning, kind).standOff, furthest) + radius;
}

function advance(world: World, enemy: Enemy): void {
  const distance = fromTower(enemy);
  const { cellsPerSecond } = enemyType(world.tuning, enemy.kind);
  const { queuePace, paceEasing, dragCellsPerTick } = world.tuning.crowd;
  enemy.pace += ((enemy.blocked ? queuePace : 1) - enemy.pace) * paceEasing;
  enemy.blocked = false;
  const stride =
    enemy.stunTicks > 0 ? 0 : (cellsPerSecond * enemy.pace * (1 - enemy.slow)) / TICKS_PER_SECOND;
  const walked = Math.max(0, Math.min(stride, distance - stopDistanceOf(world, enemy)));
  const dragged = Math.min(enemy.drag, dragCellsPerTick);
  enemy.drag -= dragged;
  enemy.strides += walked;
  enemy.x -= (enemy.x * (walked + dragged)) / distance;
  enemy.y -= (enemy.y * (walked + dragged)) / distance;
}

/** Pushes two overlapping enemies apart. Each moves in proportion to the other's mass. */
export function separate(a: Body, b: Body): void {
  let dx = b.x - a.x;
  const dy = b.y - a.y;
  const room = a.radius + b.radius;
  if (dx === 0 && dy === 0) dx = 0.001;
  const aIsAhead = a.x * a.x + a.y * a.y < b.x * b.x + b.y * b.y;
  const ahead = aIsAhead ? a : b;
  const behind = aIsAhead ? b : a;
  // An enemy is blocked only by one that is in front of it and at least as heavy.
  const gap = Math.sqrt(dx * dx + dy * dy);
  const inLine = Math.abs(dx * behind.x + dy * behind.y) > 0.5 * gap * fromTower(behind);
  if (inLine && ahead.mass >= behind.mass) behind.blocked = true;
  if (gap >= room) return;
  const push = (room - gap) / gap / (a.mass + b.mass);
  a.x -= dx * push * b.mass;
  a.y -= dy * push * b.mass;
  b.x += dx * push * a.mass;
  b.y += dy * push * a.mass;
}

function keepOutOfWalls({ tuning }: World, enemy: Enemy): void {
  const nearest = tuning.tower.radius + enemy.radius;
  if (enemy.x * enemy.x + enemy.y * enemy.y >= nearest * nearest) return;
  if (enemy.x === 0 && enemy.y === 0) enemy.x = nearest;
  const scale = nearest / fromTower(enemy);
  enemy.x *= scale;
  enemy.y *= scale;
}

export function moveCrowd(world: World): void {
  const { enemies } = world.data;
  const { separationPasses, touch } = world.tuning.crowd;
  for (const enemy of enemies) {
    enemy.dx = -enemy.x;
    enemy.dy = -enemy.y;
    advance(world, enemy);
  }
  for (let pass = 0; pass < separationPasses; pass++) {
    world.grid.forEachTouchingPair(enemies, touch, separate);
    for (const enemy of enemies) keepOutOfWalls(world, enemy);
  }
  for (const enemy of enemies) {
    enemy.dx += enemy.x;
    enemy.dy += enemy.y;
  }
}
