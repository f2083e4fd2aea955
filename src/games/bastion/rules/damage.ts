import type { Point } from '../../../sim/geometry/Route';
import { toSeconds } from '../../../sim/state/ticks';
import type { Enemy, World } from './model';

/** The enemy damage multiplier: 1 until `rageTick`, then rising every second. */
export function rageOf({ data, tuning }: World): number {
  return 1 + tuning.rage.perSecond * toSeconds(Math.max(0, data.tick - data.rageTick));
}

/** Whether any part of the enemy is inside the circle. */
export function isCaught(
  enemy: Readonly<Point & { radius: number }>,
  x: number,
  y: number,
  radius: number,
): boolean {
  const reach = radius + enemy.radius;
  return (enemy.x - x) * (enemy.x - x) + (enemy.y - y) * (enemy.y - y) <= reach * reach;
}

/** Returns true if this hit kills the enemy. Dead enemies stay in the list until `removeDeadEnemies`. */
export function hurt({ data, tuning }: World, enemy: Enemy, damage: number, flinches = true): boolean {
  if (enemy.health <= 0) return false;
  enemy.health -= enemy.stunTicks > 0 ? damage * tuning.stunnedDamage : damage;
  if (flinches) enemy.hitTick = data.tick;
  return enemy.health <= 0;
}

export function gainEnergy({ data, tuning }: World, amount: number): void {
  data.energy = Math.min(tuning.energy.max, data.energy + amount);
}

export function healTower({ data, tuning }: World, amount: number): void {
  data.health = Math.min(tuning.tower.health, data.health + amount);
}

export function removeDeadEnemies(world: World): void {
  const { data, tuning } = world;
  if (!data.enemies.some(({ health }) => health <= 0)) return;
  for (const { kind, health, x, y } of data.enemies) {
    if (health > 0) continue;
    data.kills++;
    gainEnergy(world, tuning.energy.perKill);
    world.emit({ type: 'killed', kind, x, y });
  }
  data.enemies = data.enemies.filter(({ health }) => health > 0);
}

export function strikeTower(world: World, damage: number, kind: string, { x, y }: Readonly<Point>): void {
  const { data } = world;
  const stopped = Math.min(data.barrier, damage);
  const taken = Math.min(data.health, damage - stopped);
  data.barrier -= stopped;
  data.health -= taken;
  (data.damageTaken[kind] as number) += taken;
  world.emit({ type: 'struck', kind, damage: taken, x, y });
}
