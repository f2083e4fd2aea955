import { TICKS_PER_SECOND } from '../../../sim/state/ticks';
import type { Enemy, World } from './model';

const SEPARATION_PASSES = 2;
/** A blocked enemy slows to this fraction of its speed, so that the crowd pushes gently and does not jitter. */
const QUEUE_PACE = 0.15;
const PACE_EASING = 0.12;
const DRAG_CELLS_PER_TICK = 0.2;
/** Two enemies touch when their distance is under this multiple of their summed radii. */
const TOUCH = 1.04;

export function fromTower({ x, y }: Readonly<Enemy>): number {
  return Math.sqrt(x * x + y * y);
}

/**
 * The distance from the tower's centre at which the enemy stops to attack. For an archer it is always within
 * bow range.
 */
export function stopDistanceOf(
  { tuning: { tower, enemies } }: World,
  { kind, radius }: Readonly<Enemy>,
): number {
  return (
    Math.min(tower.radius + enemies[kind].standOff, Math.max(tower.radius, tower.bowshot - 0.5)) + radius
  );
}

function advance(world: World, enemy: Enemy): void {
  const distance = fromTower(enemy);
  const { cellsPerSecond } = world.tuning.enemies[enemy.kind];
  enemy.pace += ((enemy.blocked ? QUEUE_PACE : 1) - enemy.pace) * PACE_EASING;
  enemy.blocked = false;
  const stride =
    enemy.stunTicks > 0 ? 0 : (cellsPerSecond * enemy.pace * (1 - enemy.slow)) / TICKS_PER_SECOND;
  const walked = Math.max(0, Math.min(stride, distance - stopDistanceOf(world, enemy)));
  const dragged = Math.min(enemy.drag, DRAG_CELLS_PER_TICK);
  enemy.drag -= dragged;
  enemy.strides += walked;
  enemy.x -= (enemy.x * (walked + dragged)) / distance;
  enemy.y -= (enemy.y * (walked + dragged)) / distance;
}

/** Pushes two overlapping enemies apart. Each moves in proportion to the other's mass. */
function separate(a: Enemy, b: Enemy): void {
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
  for (const enemy of enemies) {
    enemy.dx = -enemy.x;
    enemy.dy = -enemy.y;
    advance(world, enemy);
  }
  for (let pass = 0; pass < SEPARATION_PASSES; pass++) {
    world.grid.forEachTouchingPair(enemies, TOUCH, separate);
    for (const enemy of enemies) keepOutOfWalls(world, enemy);
  }
  for (const enemy of enemies) {
    enemy.dx += enemy.x;
    enemy.dy += enemy.y;
  }
}
