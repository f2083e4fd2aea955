import type { Point } from '../../../sim/geometry/Route';
import { toTicks } from '../../../sim/state/ticks';
import { strike } from './damage';
import type { Enemy, Tower, World } from './model';
import { launchShot } from './shots';
import { chainFrom, findTarget, isWithin } from './targeting';
import { tierOf, towerType } from './tuning';

/** Returns the points that the view draws the attack through. */
function attack(world: World, tower: Tower, target: Enemy): Point[] {
  const { data, tuning } = world;
  const { damage, rangeCells, jumps } = tierOf(tuning, tower);
  const blow = { towerId: tower.id, kind: tower.kind, damage };
  switch (towerType(tuning, tower.kind).attack) {
    case 'bolt':
    case 'shell':
      return [launchShot(world, tower, target)];
    case 'lightning':
      return chainFrom(world, target, jumps).map((enemy) => {
        strike(world, enemy, blow, tower);
        blow.damage *= tuning.lightning.keptPerJump;
        return { x: enemy.x, y: enemy.y };
      });
    case 'frost':
      for (const enemy of data.enemies.filter((near) => isWithin(near, tower.x, tower.y, rangeCells))) {
        strike(world, enemy, blow, tower);
      }
      return [];
  }
}

export function fireTowers(world: World): void {
  for (const tower of world.data.towers) {
    if (tower.reloadTicks > 0) tower.reloadTicks--;
    if (tower.reloadTicks > 0) continue;
    const target = findTarget(world, tower);
    if (!target) {
      // Do not bank reload time while idle, or the tower would fire a burst at its next target.
      tower.reloadTicks = 0;
      continue;
    }
    tower.reloadTicks += toTicks(tierOf(world.tuning, tower).reloadSeconds);
    const { id: towerId, kind, tier, x, y } = tower;
    world.emit({ type: 'fired', towerId, kind, tier, from: { x, y }, path: attack(world, tower, target) });
  }
}

export function markTowersSeenWave({ data }: World): void {
  if (data.openWaves.length > 0) for (const tower of data.towers) tower.seenWave = true;
}
