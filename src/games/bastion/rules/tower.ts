import { PLAY_LIMITS } from '../../../sim/levels/limits';
import { TICKS_PER_SECOND, toTicks } from '../../../sim/state/ticks';
import { fromTower } from './crowd';
import { hurt, isCaught, healTower } from './damage';
import type { Enemy, World } from './model';
import { statOf } from './stats';
import { enemyType } from './tuning';

export function inBowshot({ data, tuning }: World): Enemy[] {
  return data.enemies.filter((enemy) => enemy.health > 0 && isCaught(enemy, 0, 0, tuning.tower.bowshot));
}

export function cleave(world: World, victims: readonly Enemy[], hits: number): void {
  const damage = hits * statOf(world, 'meleeDamage') * statOf(world, 'sharpness');
  for (const enemy of victims) if (hurt(world, enemy, damage)) healTower(world, statOf(world, 'leech'));
}

export function fireArrow(world: World, target: Enemy): void {
  const { data, tuning } = world;
  if (data.arrows.length === PLAY_LIMITS.shots) return;
  const damage = statOf(world, 'rangedDamage') * statOf(world, 'sharpness');
  const ticks = Math.ceil(toTicks(fromTower(target) / tuning.tower.arrowCellsPerSecond));
  target.incoming += damage;
  data.arrows.push({
    damage,
    targetId: target.id,
    firedTick: data.tick,
    landsTick: data.tick + ticks,
    far: { x: target.x, y: target.y },
  });
}

function swing(world: World): boolean {
  const { meleeReach, meleeTargets } = world.tuning.tower;
  const near = world.data.enemies.filter((enemy) => isCaught(enemy, 0, 0, meleeReach));
  if (near.length === 0) return false;
  // The sort is stable, so a tie goes to the lower id.
  near.sort((a, b) => fromTower(a) - a.radius - (fromTower(b) - b.radius));
  cleave(world, near.slice(0, meleeTargets), 1);
  world.emit({ type: 'swung' });
  return true;
}

/**
 * Targets archers first, because melee cannot reach them, then the nearest. Skips enemies that arrows in
 * flight will kill.
 */
export function nextTarget({ data, tuning }: World): Enemy | undefined {
  let target: Enemy | undefined;
  let lowest = Infinity;
  for (const enemy of data.enemies) {
    if (enemy.incoming >= enemy.health || !isCaught(enemy, 0, 0, tuning.tower.bowshot)) continue;
    const rank = fromTower(enemy) + (enemyType(tuning, enemy.kind).standOff > 0 ? 0 : tuning.tower.bowshot);
    if (rank < lowest) [target, lowest] = [enemy, rank];
  }
  return target;
}

function shoot(world: World): boolean {
  let loosed = 0;
  for (
    let target = nextTarget(world);
    target && loosed + 1 <= statOf(world, 'arrows') && world.data.arrows.length < PLAY_LIMITS.shots;
    target = nextTarget(world)
  ) {
    fireArrow(world, target);
    loosed++;
  }
  if (loosed > 0) world.emit({ type: 'loosed' });
  return loosed > 0;
}

/** Runs the tower's melee and ranged attacks. A charged attack waits for a target, and stores at most one hit. */
export function runTowerAttacks(world: World): void {
  const { charge } = world.data;
  charge.melee += statOf(world, 'meleeRate') / TICKS_PER_SECOND;
  if (charge.melee >= 1) charge.melee = swing(world) ? charge.melee % 1 : 1;
  charge.ranged += statOf(world, 'rangedRate') / TICKS_PER_SECOND;
  if (charge.ranged >= 1) charge.ranged = shoot(world) ? charge.ranged % 1 : 1;
}

export function landArrows(world: World): void {
  const { data } = world;
  if (!data.arrows.some(({ landsTick }) => landsTick <= data.tick)) return;
  const radius = statOf(world, 'fireRadius');
  for (const { landsTick, targetId, damage } of data.arrows) {
    const target = landsTick <= data.tick && data.enemies.find(({ id }) => id === targetId);
    if (!target) continue;
    const { x, y } = target;
    target.incoming = Math.max(0, target.incoming - damage);
    hurt(world, target, damage);
    if (radius === 0) continue;
    for (const near of data.enemies)
      if (near !== target && isCaught(near, x, y, radius)) hurt(world, near, damage * world.tuning.fireShare);
    world.emit({ type: 'burned', radius, x, y });
  }
  data.arrows = data.arrows.filter(({ landsTick }) => landsTick > data.tick);
}
