import { TICKS_PER_SECOND, toTicks } from '../../../sim/state/ticks';
import type { World } from './model';
import { isWithin } from './targeting';
import { tierOf, enemyType } from './tuning';

/** Recomputed every tick, so slows never stack and end as soon as the enemy leaves the tower's range. */
export function slowEnemies({ data, tuning }: World): void {
  for (const enemy of data.enemies) enemy.slow = 0;
  for (const tower of data.towers) {
    const { slow, rangeCells } = tierOf(tuning, tower);
    if (slow === 0) continue;
    for (const enemy of data.enemies) {
      if (enemy.slow < slow && isWithin(enemy, tower.x, tower.y, rangeCells)) enemy.slow = slow;
    }
  }
}

export function moveAndHealEnemies({ data, tuning, route }: World): void {
  const calmSince = data.tick - toTicks(tuning.shield.delaySeconds);
  const refillTicks = toTicks(tuning.shield.refillSeconds);
  for (const enemy of data.enemies) {
    const { cellsPerSecond, healing } = enemyType(tuning, enemy.kind);
    enemy.cellsPerTick = (cellsPerSecond * (1 - enemy.slow)) / TICKS_PER_SECOND;
    enemy.distance += enemy.cellsPerTick;
    route.locate(enemy.distance, enemy);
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

export function leakArrivedEnemies(world: World): void {
  const { data, tuning, route } = world;
  if (!data.enemies.some(({ distance }) => distance >= route.length)) return;
  for (const { id, kind, wave, distance, x, y } of data.enemies) {
    if (distance < route.length) continue;
    const lost = Math.min(data.lives, enemyType(tuning, kind).livesCost);
    data.lives -= lost;
    data.livesLostByWave[wave - 1] = (data.livesLostByWave[wave - 1] ?? 0) + lost;
    world.emit({ type: 'leaked', enemyId: id, kind, x, y });
  }
  data.enemies = data.enemies.filter(({ distance }) => distance < route.length);
  if (data.lives > 0) return;
  data.outcome = 'lost';
  world.emit({ type: 'lost' });
}
