import { isDoomed } from './damage';
import type { Enemy, Targeting, Tower, World } from './model';
import { tierOf, towerType } from './tuning';

// These two functions take only enemies: a polymorphic version for all points is several times slower in this hot loop.

function gapSquared(enemy: Enemy, x: number, y: number): number {
  return (enemy.x - x) * (enemy.x - x) + (enemy.y - y) * (enemy.y - y);
}

export function isWithin(enemy: Enemy, x: number, y: number, cells: number): boolean {
  return gapSquared(enemy, x, y) <= cells * cells;
}

/** The enemy with the highest priority is targeted. */
function priority(targeting: Targeting, enemy: Enemy, gap: number): number {
  switch (targeting) {
    case 'nearest':
      return -gap;
    case 'first':
      return enemy.distance;
    case 'last':
      return -enemy.distance;
    case 'strongest':
      return enemy.health + enemy.shield;
    case 'weakest':
      return -enemy.health - enemy.shield;
  }
}

/** A tie goes to the enemy with the lower id. */
export function findTarget(world: World, tower: Readonly<Tower>): Enemy | undefined {
  const { x, y, targeting } = tower;
  const { rangeCells } = tierOf(world.tuning, tower);
  const { heavy } = towerType(world.tuning, tower.kind);
  let target: Enemy | undefined;
  let highest = -Infinity;
  for (const enemy of world.data.enemies) {
    const gap = gapSquared(enemy, x, y);
    if (gap > rangeCells * rangeCells) continue;
    const score = priority(targeting, enemy, gap);
    if (score <= highest || (heavy && isDoomed(world, enemy))) continue;
    target = enemy;
    highest = score;
  }
  return target;
}

/** The lightning chain: the target, then for each jump the nearest enemy in jump range that has not been hit. */
export function chainFrom({ data, tuning }: World, target: Enemy, jumps: number): Enemy[] {
  const chain = [target];
  for (let last = target; chain.length <= jumps;) {
    let next: Enemy | undefined;
    for (const enemy of data.enemies) {
      if (!isWithin(enemy, last.x, last.y, tuning.lightning.jumpCells)) continue;
      const nearer = !next || gapSquared(enemy, last.x, last.y) < gapSquared(next, last.x, last.y);
      if (nearer && !chain.includes(enemy)) next = enemy;
    }
    if (!next) break;
    chain.push((last = next));
  }
  return chain;
}
