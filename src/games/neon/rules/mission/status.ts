import { distanceSquared, type Point } from '../../../../sim/geometry/Route';
import { toTicks } from '../../../../sim/state/ticks';
import type { Enemy, Tower, World } from '../model';
import { isAmong } from '../track';
import { enemyType, rangeOf, towerType, type TowerType } from '../tuning';
import type { Circle, EnemyStatus, Mission } from './model';
import type { Ailment } from './tuning';

export function isInside(point: Readonly<Point>, circle: Readonly<Circle>): boolean {
  return distanceSquared(point, circle) <= circle.radiusCells * circle.radiusCells;
}

export function has(
  { status }: { readonly status?: Readonly<EnemyStatus> },
  ailment: Ailment,
  tick: number,
): boolean {
  return status !== undefined && status[ailment] > tick;
}

export function isHeld(enemy: Readonly<Enemy>, tick: number): boolean {
  return has(enemy, 'frozen', tick) || has(enemy, 'stunned', tick);
}

/** Whether a hit of any kind from a tower that stands at `from` can touch the enemy. */
export function isExposed(
  { tuning, domes }: World,
  enemy: Enemy,
  kind: string,
  from: Readonly<Point>,
): boolean {
  if (!enemy.status) return true;
  if (enemy.status.inTunnel) return false;
  if (enemyType(tuning, enemy.kind).flies && towerType(tuning, kind).attack === 'shell') return false;
  return domes.length === 0 || !domes.some((dome) => isInside(enemy, dome) && !isInside(from, dome));
}

/** Bosses cannot be held or thrown back by towers, and nothing can be twice in a row. */
export function afflict(world: World, mission: Mission, enemy: Enemy, type: TowerType): void {
  const { data, tuning, ways } = world;
  const { inflicts, knockbackCells } = type;
  const status = enemy.status as EnemyStatus;
  const holds = inflicts?.ailment === 'frozen' || inflicts?.ailment === 'stunned';
  if (holds || knockbackCells) {
    if (status.steadyUntil > data.tick || enemyType(tuning, enemy.kind).boss) return;
    status.steadyUntil = data.tick + toTicks(mission.tuning.steadySeconds + (holds ? inflicts.seconds : 0));
  }
  if (inflicts)
    status[inflicts.ailment] = Math.max(status[inflicts.ailment], data.tick + toTicks(inflicts.seconds));
  if (!knockbackCells) return;
  // Never further than it can walk before the next, or a slow enemy could be kept on the road for ever.
  const walked = enemy.cellsPerTick * toTicks(mission.tuning.steadySeconds);
  enemy.distance = Math.max(0, enemy.distance - Math.min(knockbackCells, walked / 2));
  enemy.way = ways.rerouted(enemy.way ?? 0, enemy.distance, mission.data.turns);
}

function isRevealed({ data, tuning }: World, enemy: Enemy): boolean {
  const reveals = (tower: Tower): boolean =>
    towerType(tuning, tower.kind).reveals === true &&
    !tower.status?.offline &&
    isInside(enemy, { x: tower.x, y: tower.y, radiusCells: rangeOf(tuning, tower) });
  return has(enemy, 'burning', data.tick) || has(enemy, 'stunned', data.tick) || data.towers.some(reveals);
}

/** Which enemies are in a tunnel or cloaked, and which towers are offline. Overdrive keeps a tower working. */
export function updateStatuses(world: World): void {
  const { data, tuning, track } = world;
  for (const { status } of data.towers) if (status) status.offline = status.darkUntil > data.tick;
  for (const enemy of data.enemies) {
    const { flies, cloaked, jamCells } = enemyType(tuning, enemy.kind);
    const status = enemy.status as EnemyStatus;
    if (track.tunnels && !flies)
      status.inTunnel = isAmong(track.tunnels, { x: Math.round(enemy.x), y: Math.round(enemy.y) });
    if (cloaked) status.hidden = !isRevealed(world, enemy);
    if (!jamCells || status.inTunnel || has(enemy, 'stunned', data.tick)) continue;
    for (const tower of data.towers)
      if (tower.status && distanceSquared(tower, enemy) <= jamCells * jamCells) tower.status.offline = true;
  }
  for (const { status } of data.towers) if (status && status.boostedUntil > data.tick) status.offline = false;
}
