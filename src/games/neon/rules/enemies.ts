import { TICKS_PER_SECOND, toTicks } from '../../../sim/state/ticks';
import { bossSpeed } from './mission/bosses';
import type { Leak } from './mission/model';
import { has, isExposed, isHeld } from './mission/status';
import type { Enemy, World } from './model';
import { isWithin } from './targeting';
import { rangeOf, tierOf, enemyType } from './tuning';

/** Recomputed every tick, so slows never stack and end as soon as the enemy leaves the tower's range. */
export function slowEnemies(world: World): void {
  const { data, tuning } = world;
  for (const enemy of data.enemies) enemy.slow = 0;
  for (const tower of data.towers) {
    const { slow } = tierOf(tuning, tower);
    if (slow === 0 || tower.status?.offline) continue;
    const rangeCells = rangeOf(tuning, tower);
    for (const enemy of data.enemies) {
      if (enemy.slow >= slow || !isWithin(enemy, tower.x, tower.y, rangeCells)) continue;
      if (isExposed(world, enemy, tower.kind, tower)) enemy.slow = slow;
    }
  }
}

export function moveAndHealEnemies(world: World): void {
  const { data, tuning, ways } = world;
  const calmSince = data.tick - toTicks(tuning.shield.delaySeconds);
  const refillTicks = toTicks(tuning.shield.refillSeconds);
  for (const enemy of data.enemies) {
    const { cellsPerSecond, healing } = enemyType(tuning, enemy.kind);
    enemy.cellsPerTick = (cellsPerSecond * (1 - enemy.slow)) / TICKS_PER_SECOND;
    if (enemy.status) enemy.cellsPerTick *= isHeld(enemy, data.tick) ? 0 : bossSpeed(world, enemy);
    enemy.distance += enemy.cellsPerTick;
    ways.get(enemy.way).route.locate(enemy.distance, enemy);
    if (has(enemy, 'burning', data.tick)) continue;
    if (healing > 0) {
      enemy.health = Math.min(
        enemy.fullHealth,
        enemy.health + (enemy.fullHealth * healing) / TICKS_PER_SECOND,
      );
    }
    if (enemy.shield < enemy.fullShield && enemy.hitTick < calmSince) {
      enemy.shield = Math.min(enemy.fullShield, enemy.shield + enemy.fullShield / refillTicks);
    }
  }
}

function logLeak(leaks: Leak[], { kind, way = 0, wave }: Enemy): void {
  const same = leaks.find((leak) => leak.kind === kind && leak.way === way && leak.wave === wave);
  if (same) same.count++;
  else leaks.push({ kind, way, wave, count: 1 });
}

export function leakArrivedEnemies(world: World): void {
  const { data, tuning, ways, mission } = world;
  const hasArrived = ({ distance, way }: Enemy): boolean => distance >= ways.get(way).route.length;
  if (!data.enemies.some(hasArrived)) return;
  for (const enemy of data.enemies.filter(hasArrived)) {
    const { id, kind, wave, x, y } = enemy;
    if (mission) logLeak(mission.data.leaks, enemy);
    const lost = Math.min(data.lives, enemyType(tuning, kind).livesCost);
    data.lives -= lost;
    data.livesLostByWave[wave - 1] = (data.livesLostByWave[wave - 1] ?? 0) + lost;
    world.emit({ type: 'leaked', enemyId: id, kind, x, y });
  }
  data.enemies = data.enemies.filter((enemy) => !hasArrived(enemy));
  if (data.lives > 0) return;
  data.outcome = 'lost';
  world.emit({ type: 'lost' });
}
