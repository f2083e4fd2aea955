import { TICKS_PER_SECOND } from '../../../../../sim/state/ticks';
import { isCaught } from '../../damage';
import type { Card, StructureType } from '../cardSchema';
import { cardOf, KEEP, type Enemy, type Structure, type World } from '../model';
import { pointIn } from '../sectors';
import { factorOf } from '../tally';
import { ORIGIN, passes, perform } from './actions';
import { structureAt, wear } from './building';
import { hurt, shoot } from './hits';

// What fights by itself: the keep's blades and ballista, buildings, traps and fire.

const BURN_TICKS = 30;

function swing(world: World): boolean {
  const { data, tuning } = world;
  const { bladeReach, bladeTargets, bladeDamage } = tuning.keep;
  const isNear = (enemy: Enemy): boolean => enemy.distance - enemy.radius <= bladeReach;
  if (!data.enemies.some(isNear)) return false;
  world.emit({ type: 'swung' });
  const near = data.enemies.filter(isNear).sort((a, b) => a.distance - b.distance);
  for (const enemy of near.slice(0, bladeTargets)) {
    hurt(world, enemy, bladeDamage + data.boosts.bladeDamage, KEEP);
    world.notify('bladeHit', enemy);
  }
  return true;
}

/** A marked enemy, at any range, or else the nearest in bowshot. */
export function ballistaTarget({ data, tuning, arenaRadius }: World): Enemy | undefined {
  let target: Enemy | undefined;
  let lowest = Infinity;
  for (const enemy of data.enemies) {
    const isMarked = enemy.markedUntil > data.tick;
    if (enemy.health <= 0 || (!isMarked && enemy.distance - enemy.radius > tuning.keep.bowshot)) continue;
    const rank = enemy.distance + (isMarked ? 0 : 2 * arenaRadius);
    if (rank >= lowest) continue;
    target = enemy;
    lowest = rank;
  }
  return target;
}

function fireBallista(world: World): boolean {
  const target = ballistaTarget(world);
  if (target) shoot(world, target, ORIGIN, KEEP);
  return target !== undefined;
}

/** A charged attack waits for a target, and stores at most one hit. */
export function runKeep(world: World): void {
  const { data, tuning } = world;
  const { charge } = data;
  charge.blades += 1 / (tuning.keep.bladeSeconds * TICKS_PER_SECOND);
  if (charge.blades >= 1) charge.blades = swing(world) ? charge.blades % 1 : 1;
  charge.ballista += factorOf(data, 'arrowRate') / (tuning.keep.arrowSeconds * TICKS_PER_SECOND);
  if (charge.ballista >= 1) charge.ballista = fireBallista(world) ? charge.ballista % 1 : 1;
}

/** False if it found nothing to act on. */
function work(world: World, { sector, copy }: Structure, card: Card): boolean {
  const { range, furthest } = card.structure as StructureType;
  const from = pointIn(sector, world.tuning.field.buildingRadius);
  const way = furthest ? -1 : 1;
  let target: Enemy | undefined;
  for (const enemy of world.data.enemies) {
    const isInReach = range ? isCaught(enemy, from.x, from.y, range) : enemy.sector === sector;
    if (!isInReach || enemy.health <= 0 || !passes(world, enemy, card.only)) continue;
    if (!target || way * enemy.distance < way * target.distance) target = enemy;
  }
  if (!target && card.target !== 'keep') return false;
  perform(world, card, { source: copy.card, at: target ?? from, from });
  return true;
}

export function runBuildings(world: World): void {
  for (const structure of world.data.structures) {
    if (structure.plot !== 'building') continue;
    const card = cardOf(world, structure.copy);
    const seconds = card.structure?.seconds;
    if (!seconds) continue;
    structure.charge += 1 / (seconds * TICKS_PER_SECOND);
    if (structure.charge >= 1) structure.charge = work(world, structure, card) ? structure.charge % 1 : 1;
  }
}

/** The enemy has crossed one of the rows where its sector's trap would lie. */
export function springTrap(world: World, enemy: Enemy, isDragged: boolean): void {
  const trap = structureAt(world.data, enemy.sector, 'trap');
  const card = trap && cardOf(world, trap.copy);
  if (!trap || !card || enemy.health <= 0 || !passes(world, enemy, card.structure?.sprungBy)) return;
  const damageFactor = isDragged ? world.tuning.field.draggedDamage : 1;
  if (isDragged) world.emit({ type: 'trapped', x: enemy.x, y: enemy.y });
  perform(world, card, { source: trap.copy.card, at: enemy, from: enemy, damageFactor });
  wear(world, trap, 1);
}

export function applyBurns(world: World): void {
  const { data, tuning } = world;
  const damage = (tuning.status.burnPerSecond * factorOf(data, 'power') * BURN_TICKS) / TICKS_PER_SECOND;
  // Counted back from each burn's end, so that a burn of whole seconds does exactly its stated damage.
  for (const enemy of data.enemies)
    if (enemy.burningUntil >= data.tick && Math.floor(enemy.burningUntil - data.tick) % BURN_TICKS === 0)
      hurt(world, enemy, damage, enemy.burnSource, true);
}
