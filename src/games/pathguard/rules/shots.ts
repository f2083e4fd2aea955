import type { Point } from '../../../sim/geometry/Route';
import { TICKS_PER_SECOND, toTicks } from '../../../sim/state/ticks';
import { damageEnemy, findEnemy } from './enemies';
import type { Enemy, Shot, World } from './model';
import { shotSeconds } from './setup';

export function launchShot(world: World, from: Readonly<Point>, target: Enemy): void {
  const ticksLeft = toTicks(shotSeconds(world.tuning));
  const shot = { x: from.x, y: from.y, dx: 0, dy: 0, targetId: target.id, ticksLeft };
  steer(world, shot, target);
  world.data.shots.push(shot);
}

export function flyShots(world: World): void {
  const { shots, enemies } = world.data;
  let kept = 0;
  for (const shot of shots) {
    const target = findEnemy(enemies, shot.targetId);
    if (target) steer(world, shot, target);
    shot.x += shot.dx;
    shot.y += shot.dy;
    shot.ticksLeft--;
    const struck = firstStruck(world, shot);
    if (struck) damageEnemy(world, struck);
    else if (shot.ticksLeft > 0) shots[kept++] = shot;
  }
  if (kept < shots.length) shots.length = kept;
}

function steer({ tuning }: World, shot: Shot, target: Enemy): void {
  const dx = target.x - shot.x;
  const dy = target.y - shot.y;
  const gap = Math.sqrt(dx * dx + dy * dy);
  if (gap === 0) return;
  const scale = tuning.shot.cellsPerSecond / TICKS_PER_SECOND / gap;
  shot.dx = dx * scale;
  shot.dy = dy * scale;
}

function firstStruck({ data, tuning }: World, { x, y }: Shot): Enemy | undefined {
  const radiusSquared = tuning.shot.hitRadiusCells * tuning.shot.hitRadiusCells;
  for (const enemy of data.enemies) {
    if ((enemy.x - x) * (enemy.x - x) + (enemy.y - y) * (enemy.y - y) <= radiusSquared) return enemy;
  }
  return undefined;
}
