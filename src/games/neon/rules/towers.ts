import type { Point } from '../../../sim/geometry/Route';
import { toTicks } from '../../../sim/state/ticks';
import { strike } from './damage';
import type { Enemy, Refusal, Tower, World } from './model';
import { launchShot } from './shots';
import { chainFrom, enemiesAlong, enemiesAround, findTarget } from './targeting';
import { rangeOf, tierOf, towerType } from './tuning';

/** The damage of its next shot, which it counts toward its streak. */
function spinUp({ tuning }: World, tower: Tower, target: Enemy): number {
  const { damage } = tierOf(tuning, tower);
  const { spinUp } = towerType(tuning, tower.kind);
  const { status } = tower;
  if (!spinUp || !status) return damage;
  status.streak = status.targetId === target.id ? Math.min(status.streak + 1, spinUp.shots) : 0;
  status.targetId = target.id;
  return damage * (1 + ((spinUp.factor - 1) * status.streak) / spinUp.shots);
}

/** Returns the points that the view draws the attack through. */
function attack(world: World, tower: Tower, target: Enemy): Point[] {
  const { tuning } = world;
  const { attack, keptPerJump = tuning.lightning.keptPerJump } = towerType(tuning, tower.kind);
  const blow = { towerId: tower.id, kind: tower.kind, damage: spinUp(world, tower, target) };
  const hit = (enemy: Enemy): Point => {
    strike(world, enemy, blow, tower);
    return { x: enemy.x, y: enemy.y };
  };
  switch (attack) {
    case 'bolt':
    case 'shell':
      return [launchShot(world, tower, target, blow.damage)];
    case 'lightning':
      return chainFrom(world, tower, target).map((enemy) => {
        const at = hit(enemy);
        blow.damage *= keptPerJump;
        return at;
      });
    case 'rail': {
      const { enemies, end } = enemiesAlong(world, tower, target);
      enemies.forEach(hit);
      return [end];
    }
    case 'discharge':
      return enemiesAround(world, tower, rangeOf(tuning, tower), tower.kind, tower).map(hit);
    case 'frost':
      enemiesAround(world, tower, rangeOf(tuning, tower), tower.kind, tower).forEach(hit);
      return [];
  }
}

function fire(world: World, tower: Tower, target: Enemy): void {
  tower.reloadTicks += toTicks(tierOf(world.tuning, tower).reloadSeconds);
  const { id: towerId, kind, tier, x, y } = tower;
  world.emit({ type: 'fired', towerId, kind, tier, from: { x, y }, path: attack(world, tower, target) });
}

/** How many ticks of reloading it gets through in this one. One that the player fires charges only during a wave. */
function reloadRate({ data, mission }: World, { status, plot }: Tower, isManual: boolean): number {
  if (!mission || !status) return 1;
  if (isManual && data.openWaves.length === 0) return 0;
  const { poweredRate, overdriveRate } = mission.tuning;
  return (plot === 'powered' ? poweredRate : 1) * (status.boostedUntil > data.tick ? overdriveRate : 1);
}

export function fireTowers(world: World): void {
  for (const tower of world.data.towers) {
    if (tower.status?.offline) continue;
    const isManual = tower.status !== undefined && towerType(world.tuning, tower.kind).attack === 'discharge';
    if (tower.reloadTicks > 0) tower.reloadTicks -= reloadRate(world, tower, isManual);
    if (tower.reloadTicks > 0) continue;
    const target = isManual ? undefined : findTarget(world, tower);
    if (target) fire(world, tower, target);
    // Do not bank reload time while idle, or the tower would fire a burst at its next target.
    else tower.reloadTicks = 0;
  }
}

function firstInRange(world: World, tower: Tower): Enemy | undefined {
  return enemiesAround(world, tower, rangeOf(world.tuning, tower), tower.kind, tower)[0];
}

export function discharge(world: World, tower: Tower): void {
  fire(world, tower, firstInRange(world, tower) as Enemy);
}

export function checkDischarge(world: World, tower: Tower): Refusal | undefined {
  if (!world.mission || towerType(world.tuning, tower.kind).attack !== 'discharge') return 'noAbility';
  if (tower.reloadTicks > 0 || tower.status?.offline) return 'coolingDown';
  return firstInRange(world, tower) ? undefined : 'noTarget';
}

export function markTowersSeenWave({ data }: World): void {
  if (data.openWaves.length > 0) for (const tower of data.towers) tower.seenWave = true;
}
