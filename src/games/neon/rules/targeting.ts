import type { Point } from '../../../sim/geometry/Route';
import { isDoomed } from './damage';
import { isExposed } from './mission/status';
import type { Enemy, Targeting, Tower, World } from './model';
import { hitsAllInRange, rangeOf, tierOf, towerType } from './tuning';
import type { Ways } from './Ways';

/** How far from the line of a rail shot an enemy is hit. */
export const RAIL_CELLS = 0.45;

// These two functions take only enemies: a polymorphic version for all points is several times slower in this hot loop.

function gapSquared(enemy: Enemy, x: number, y: number): number {
  return (enemy.x - x) * (enemy.x - x) + (enemy.y - y) * (enemy.y - y);
}

export function isWithin(enemy: Enemy, x: number, y: number, cells: number): boolean {
  return gapSquared(enemy, x, y) <= cells * cells;
}

/** It is highest for the enemy with the least way left to go. */
export function progressOf(ways: Ways, { distance, way }: Pick<Enemy, 'distance' | 'way'>): number {
  return way ? distance + ways.get(way).lead : distance;
}

/** A cloak hides an enemy only from aimed shots. */
function canAim(world: World, tower: Readonly<Tower>, enemy: Enemy, gap: number): boolean {
  const { mission, tuning } = world;
  if (!mission) return true;
  const { cloakCells } = mission.tuning;
  const isUnseen =
    enemy.status?.hidden && gap > cloakCells * cloakCells && !hitsAllInRange(towerType(tuning, tower.kind));
  return !isUnseen && isExposed(world, enemy, tower.kind, tower);
}

/** The enemy with the highest priority is targeted. */
function priority({ ways }: World, targeting: Targeting, enemy: Enemy, gap: number): number {
  switch (targeting) {
    case 'nearest':
      return -gap;
    case 'first':
      return progressOf(ways, enemy);
    case 'last':
      return -progressOf(ways, enemy);
    case 'strongest':
      return enemy.health + enemy.shield;
    case 'weakest':
      return -enemy.health - enemy.shield;
  }
}

/** A tie goes to the enemy with the lower id. */
export function findTarget(world: World, tower: Readonly<Tower>): Enemy | undefined {
  const { x, y, targeting } = tower;
  const rangeCells = rangeOf(world.tuning, tower);
  const { heavy } = towerType(world.tuning, tower.kind);
  let target: Enemy | undefined;
  let highest = -Infinity;
  for (const enemy of world.data.enemies) {
    const gap = gapSquared(enemy, x, y);
    if (gap > rangeCells * rangeCells) continue;
    const score = priority(world, targeting, enemy, gap);
    if (score <= highest || !canAim(world, tower, enemy, gap) || (heavy && isDoomed(world, enemy))) continue;
    target = enemy;
    highest = score;
  }
  return target;
}

/** The lightning chain: the target, then for each jump the nearest enemy in jump range that has not been hit. */
export function chainFrom(world: World, tower: Tower, target: Enemy): Enemy[] {
  const { data, tuning } = world;
  const { jumps } = tierOf(tuning, tower);
  const chain = [target];
  for (let last = target; chain.length <= jumps;) {
    let next: Enemy | undefined;
    for (const enemy of data.enemies) {
      if (!isWithin(enemy, last.x, last.y, tuning.lightning.jumpCells)) continue;
      const nearer = !next || gapSquared(enemy, last.x, last.y) < gapSquared(next, last.x, last.y);
      if (nearer && !chain.includes(enemy) && isExposed(world, enemy, tower.kind, tower)) next = enemy;
    }
    if (!next) break;
    chain.push((last = next));
  }
  return chain;
}

/** Those near `at` that a tower of this kind, standing at `from`, can hit. */
export function enemiesAround(world: World, at: Point, cells: number, kind: string, from: Point): Enemy[] {
  return world.data.enemies.filter(
    (enemy) => isWithin(enemy, at.x, at.y, cells) && isExposed(world, enemy, kind, from),
  );
}

/** Those on the line through the target, which ends at the limit of the tower's range. */
export function enemiesAlong(world: World, tower: Tower, target: Enemy): { enemies: Enemy[]; end: Point } {
  const range = rangeOf(world.tuning, tower);
  const gap = Math.sqrt(gapSquared(target, tower.x, tower.y)) || 1;
  const [aimX, aimY] = [(target.x - tower.x) / gap, (target.y - tower.y) / gap];
  const enemies = enemiesAround(world, tower, range, tower.kind, tower).filter(({ x, y }) => {
    const [dx, dy] = [x - tower.x, y - tower.y];
    return dx * aimX + dy * aimY >= 0 && Math.abs(dx * aimY - dy * aimX) <= RAIL_CELLS;
  });
  return { enemies, end: { x: tower.x + aimX * range, y: tower.y + aimY * range } };
}
