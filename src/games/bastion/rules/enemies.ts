import { TICKS_PER_SECOND, toTicks } from '../../../sim/state/ticks';
import { fromTower, stopDistanceOf } from './crowd';
import { hurt, isCaught, rageOf, strikeTower } from './damage';
import type { Enemy, World } from './model';
import { statOf } from './stats';
import { enemyType } from './tuning';

export function applyTar(world: World): void {
  const { data } = world;
  for (const enemy of data.enemies) enemy.slow = 0;
  if (data.tars.length === 0) return;
  for (const { x, y, radius, slow, damagePerSecond } of data.tars) {
    for (const enemy of data.enemies) {
      if (!isCaught(enemy, x, y, radius)) continue;
      enemy.slow = Math.max(enemy.slow, slow);
      hurt(world, enemy, damagePerSecond / TICKS_PER_SECOND, false);
    }
  }
  data.tars = data.tars.filter((tar) => --tar.ticksLeft > 0);
}

function firstShooter({ kinds, tuning }: World): string {
  return kinds.find((kind) => enemyType(tuning, kind).standOff > 0) as string;
}

function attack(world: World, enemy: Enemy): void {
  const { data, tuning } = world;
  const { kind, x, y } = enemy;
  const damage = enemyType(tuning, kind).damage * rageOf(world);
  if (enemyType(tuning, kind).standOff > 0) {
    const ticks = Math.max(
      1,
      Math.ceil(toTicks((fromTower(enemy) - tuning.tower.radius) / tuning.boltCellsPerSecond)),
    );
    data.bolts.push({
      damage,
      firedTick: data.tick,
      landsTick: data.tick + ticks,
      far: { x, y },
      ...(kind !== firstShooter(world) && { kind }),
    });
    world.emit({ type: 'shot', kind, x, y });
    return;
  }
  strikeTower(world, damage, kind, enemy);
  const thorns = statOf(world, 'thorns');
  if (thorns > 0) hurt(world, enemy, thorns);
}

/** Each attack has a visible wind-up, which a stun resets. */
export function attackTower(world: World): void {
  const { data, tuning } = world;
  for (const enemy of data.enemies) {
    const stunned = enemy.stunTicks > 0;
    if (stunned) enemy.stunTicks--;
    if (
      stunned ||
      enemy.health <= 0 ||
      fromTower(enemy) > stopDistanceOf(world, enemy) + tuning.crowd.attackMargin
    )
      enemy.windUp = 0;
    else enemy.windUp += 1 / (enemyType(tuning, enemy.kind).attackSeconds * TICKS_PER_SECOND);
    if (enemy.windUp < 1) continue;
    enemy.windUp--;
    attack(world, enemy);
  }
}

export function landBolts(world: World): void {
  const { data } = world;
  if (data.bolts.length === 0) return;
  for (const { damage, landsTick, far, kind } of data.bolts)
    if (landsTick <= data.tick) strikeTower(world, damage, kind ?? firstShooter(world), far);
  data.bolts = data.bolts.filter(({ landsTick }) => landsTick > data.tick);
}
