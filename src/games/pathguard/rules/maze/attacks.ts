import type { Point } from '../../../../sim/geometry/Route';
import { toTicks } from '../../../../sim/state/ticks';
import { findEnemy } from '../enemies';
import { damageEnemy, wayLeft } from './enemies';
import { armourAgainst, covers, reachesFliers, type Gun } from './guns';
import type { Enemy } from './model';
import { enemyType, type Weapon } from './setup';
import type { World } from './World';

type Attack<Name extends Weapon['attack']> = Extract<Weapon, { attack: Name }>;

/** More than any way left or any health, so that a flier comes before every walker. */
const FLIER_FIRST = 1e12;

function flies({ tuning }: World, { kind }: Enemy): boolean {
  return enemyType(tuning, kind).flies === true;
}

/** The enemy that a gun would aim at now. A tie goes to the lower id. */
export function findTarget(world: World, gun: Gun): Enemy | undefined {
  const { weapon } = gun;
  let target: Enemy | undefined;
  let most = -Infinity;
  for (const enemy of world.data.enemies) {
    if (!covers(gun, enemy.x, enemy.y)) continue;
    const isFlier = flies(world, enemy);
    if (isFlier && !reachesFliers(weapon)) continue;
    const own = weapon.attack === 'bolt' && weapon.picksStrongest ? enemy.health : -wayLeft(enemy);
    const urgency = isFlier ? own + FLIER_FIRST : own;
    if (urgency > most) [target, most] = [enemy, urgency];
  }
  return target;
}

function strike(world: World, weapon: Weapon, enemy: Enemy): void {
  damageEnemy(world, enemy, weapon.damage, armourAgainst(weapon, enemyType(world.tuning, enemy.kind).armour));
}

function gapSquared(a: Readonly<Point>, b: Readonly<Point>): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

function walkersIn(world: World, gun: Gun): Enemy[] {
  return world.data.enemies.filter((enemy) => covers(gun, enemy.x, enemy.y) && !flies(world, enemy));
}

function fireBolts(world: World, gun: Gun, weapon: Attack<'bolt'>, first: Enemy): Enemy[] {
  const struck: Enemy[] = [];
  for (let target: Enemy | undefined = first; target;) {
    target.haltTicks = Math.max(target.haltTicks, toTicks(weapon.stunSeconds ?? 0));
    strike(world, weapon, target);
    target = struck.push(target) < (weapon.bolts ?? 1) ? findTarget(world, gun) : undefined;
  }
  return struck;
}

function chainFrom(world: World, { jumps, jumpCells }: Attack<'arc'>, first: Enemy): Enemy[] {
  const chain = [first];
  for (let last = first; chain.length <= jumps; chain.push(last)) {
    let next: Enemy | undefined;
    let least = jumpCells * jumpCells;
    for (const enemy of world.data.enemies) {
      const gap = gapSquared(enemy, last);
      if (gap < least && !chain.includes(enemy) && !flies(world, enemy)) [next, least] = [enemy, gap];
    }
    if (!next) break;
    last = next;
  }
  return chain;
}

/** Tolls never add up. A weaker one is not heard over a stronger. */
function toll({ slow, frailty = 0, fadeSeconds }: Attack<'toll'>, enemy: Enemy): void {
  if (slow < enemy.slow || frailty < enemy.frailty) return;
  enemy.slow = slow;
  enemy.frailty = frailty;
  enemy.tollTicks = Math.max(1, toTicks(fadeSeconds));
}

/** Returns those that it aimed at. */
function fire(world: World, gun: Gun, target: Enemy): Enemy[] {
  const { weapon } = gun;
  if (weapon.attack === 'bolt') return fireBolts(world, gun, weapon, target);
  if (weapon.attack === 'shell') {
    const { damage, splashCells, flightSeconds } = weapon;
    const { x, y, id: targetId } = target;
    const from = { x: gun.x, y: gun.y };
    world.data.shells.push({
      x,
      y,
      targetId,
      from,
      damage,
      splashCells,
      flightTicks: toTicks(flightSeconds),
      ticks: 0,
    });
    return [target];
  }
  const struck = weapon.attack === 'arc' ? chainFrom(world, weapon, target) : walkersIn(world, gun);
  for (const enemy of struck) {
    if (weapon.attack === 'toll') toll(weapon, enemy);
    strike(world, weapon, enemy);
  }
  return struck;
}

export function fireGuns(world: World): void {
  for (const { building, gun } of world.defences.armed) {
    if (building.reloadTicks > 0 && --building.reloadTicks > 0) continue;
    const target = findTarget(world, gun);
    // Do not bank reload time while idle, or it would fire a burst at its next target.
    building.reloadTicks = target ? building.reloadTicks + toTicks(gun.weapon.reloadSeconds) : 0;
    if (!target) continue;
    const at = fire(world, gun, target).map((enemy) => ({
      x: enemy.x,
      y: enemy.y,
      flies: flies(world, enemy),
    }));
    world.emit({ type: 'fired', id: building.id, attack: gun.weapon.attack, at });
  }
}

export function landShells(world: World): void {
  const { data, tuning } = world;
  if (data.shells.length === 0) return;
  data.shells = data.shells.filter((shell) => {
    const { x, y } = findEnemy(data.enemies, shell.targetId) ?? shell;
    [shell.x, shell.y] = [x, y];
    if (++shell.ticks < shell.flightTicks) return true;
    const { splashCells, damage } = shell;
    const caught = data.enemies.filter(
      (enemy) => gapSquared(enemy, shell) <= splashCells * splashCells && !flies(world, enemy),
    );
    for (const enemy of caught) damageEnemy(world, enemy, damage, enemyType(tuning, enemy.kind).armour);
    world.emit({ type: 'burst', x, y, splashCells });
    return false;
  });
}
