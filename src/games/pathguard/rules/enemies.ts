import type { Enemy, World } from './model';

export function moveEnemies({ data, route }: World): void {
  for (const enemy of data.enemies) {
    enemy.distance += enemy.cellsPerTick;
    route.locate(enemy.distance, enemy);
  }
}

export function leakArrivedEnemies({ data, route, emit }: World): void {
  for (let index = 0; index < data.enemies.length; index++) {
    const { id, x, y, distance } = data.enemies[index] as Enemy;
    if (distance < route.length) continue;
    data.enemies.splice(index--, 1);
    data.lives--;
    emit({ type: 'leaked', enemyId: id, x, y });
    if (data.lives > 0) continue;
    data.outcome = 'lost';
    emit({ type: 'lost' });
    return;
  }
}

/** A killed enemy is removed at once, so that no other shot on this tick can hit it or earn its reward again. */
export function damageEnemy({ data, tuning, emit }: World, enemy: Enemy): void {
  const { id: enemyId, x, y } = enemy;
  enemy.hitPoints -= tuning.tower.damage;
  emit({ type: 'hit', enemyId, x, y });
  if (enemy.hitPoints > 0) return;
  data.enemies.splice(data.enemies.indexOf(enemy), 1);
  data.coins += tuning.killReward;
  data.kills++;
  emit({ type: 'killed', enemyId, x, y });
}

/** `enemies` are in order of id. */
export function findEnemy<Found extends { id: number }>(
  enemies: readonly Found[],
  id: number,
): Found | undefined {
  let low = 0;
  let high = enemies.length - 1;
  while (low <= high) {
    const middle = (low + high) >> 1;
    const enemy = enemies[middle] as Found;
    if (enemy.id === id) return enemy;
    if (enemy.id < id) low = middle + 1;
    else high = middle - 1;
  }
  return undefined;
}
