import type { Point } from '../../../../../sim/geometry/Route';
import { toSeconds, toTicks } from '../../../../../sim/state/ticks';
import { isCaught } from '../../damage';
import { ENEMY_EFFECTS, type Action, type Effect } from '../cardSchema';
import { typeOf, type Copy, type Enemy, type World } from '../model';
import { distanceBetween, sectorAt } from '../sectors';
import { factorOf, tallyOf } from '../tally';
import { demolish, structureAt } from './building';
import { drag, hurt, ignite, shoot, stun, tar } from './hits';
import { addCurses, draw, exhaust, gainEnergy } from './piles';

export const ORIGIN: Readonly<Point> = { x: 0, y: 0 };
/** How far from an enemy's edge a press may be and still pick it. */
const PICK_CELLS = 1.2;
const MOST = { arrows: 20, barrier: 999, health: 99_999 };

/** Who does an action, and where. */
export interface Cast {
  /** The id of the card or relic. */
  readonly source: string;
  /** If it is an enemy, that is the `one`. */
  readonly at: Readonly<Point> | Enemy;
  /** Where arrows come from. */
  readonly from?: Readonly<Point>;
  readonly damageFactor?: number;
}

export function isEnemyEffect({ type }: Effect): boolean {
  return (ENEMY_EFFECTS as readonly string[]).includes(type);
}

export function passes(world: World, enemy: Readonly<Enemy>, only: Action['only']): boolean {
  switch (only) {
    case undefined:
      return true;
    case 'burning':
      return enemy.burningUntil > world.data.tick;
    case 'marked':
      return enemy.markedUntil > world.data.tick;
    case 'heavy':
      return typeOf(world, enemy).heavy;
    case 'near':
      return enemy.distance - enemy.radius <= world.tuning.field.nearRadius;
  }
}

/** The living enemies that an action would reach. */
export function victimsOf(world: World, { target, radius = 0, only }: Action, at: Cast['at']): Enemy[] {
  if (target === 'keep') return [];
  const fits = (enemy: Enemy): boolean => enemy.health > 0 && passes(world, enemy, only);
  if (target === 'one' && 'kind' in at) return fits(at) ? [at] : [];
  const { enemies } = world.data;
  if (target === 'all') return enemies.filter(fits);
  const sector = sectorAt(at);
  if (target === 'sector') return enemies.filter((enemy) => enemy.sector === sector && fits(enemy));
  const caught = enemies.filter(
    (enemy) => isCaught(enemy, at.x, at.y, target === 'area' ? radius : PICK_CELLS) && fits(enemy),
  );
  return target === 'area'
    ? caught
    : caught.sort((a, b) => distanceBetween(a, at) - distanceBetween(b, at)).slice(0, 1);
}

export function amountOf({ data }: World, effect: Effect): number {
  if (effect.type === 'boost' || !effect.per) return effect.amount;
  return effect.amount * (effect.per === 'barrier' ? data.barrier : data.structures.length);
}

function affectEnemy(world: World, enemy: Enemy, type: Effect['type'], amount: number, cast: Cast): void {
  const { data, tuning } = world;
  const { source, from = ORIGIN, damageFactor = 1 } = cast;
  const power = factorOf(data, 'power');
  switch (type) {
    case 'damage':
    case 'topple':
      return hurt(world, enemy, amount * power * damageFactor, source);
    case 'arrows':
      for (let arrow = 1; arrow <= Math.min(amount, MOST.arrows); arrow++) shoot(world, enemy, from, source);
      return;
    case 'burn':
      return ignite(world, enemy, amount, source);
    case 'detonate': {
      const seconds = toSeconds(enemy.burningUntil - data.tick);
      enemy.burningUntil = 0;
      if (seconds > 0)
        hurt(world, enemy, amount * seconds * tuning.status.burnPerSecond * power, source, true);
      return;
    }
    default:
  }
  tallyOf(world, source).hindered++;
  if (type === 'tar') tar(world, enemy, amount, source);
  else if (type === 'stun') stun(world, enemy, amount);
  else if (type === 'mark') enemy.markedUntil = Math.max(enemy.markedUntil, data.tick + toTicks(amount));
  else drag(world, enemy, type === 'pull' ? amount : -amount);
}

/** Returns how much came back. */
export function repair({ data }: World, amount: number): number {
  const repaired = data.health > 0 ? Math.min(amount, data.maxHealth - data.health) : 0;
  data.health += repaired;
  return repaired;
}

export function fortify(world: World, amount: number): void {
  world.data.maxHealth = Math.min(MOST.health, world.data.maxHealth + amount);
  repair(world, amount);
}

function affectKeep(world: World, effect: Effect, source: string): void {
  const { data } = world;
  const amount = amountOf(world, effect);
  const tally = tallyOf(world, source);
  world.emit({ type: 'aided', effect: effect.type, amount });
  switch (effect.type) {
    case 'boost':
      data.boosts[effect.stat] += amount;
      return;
    case 'barrier':
      data.barrier = Math.min(MOST.barrier, data.barrier + amount);
      tally.protection += amount;
      return;
    case 'repair':
      tally.protection += repair(world, amount);
      return;
    case 'fortify':
      tally.protection += amount;
      return fortify(world, amount);
    case 'harm':
      // A price never takes the last point.
      data.health = Math.max(Math.min(1, data.health), data.health - amount);
      return;
    case 'mend':
      for (const structure of data.structures.filter(({ plot }) => plot === 'building'))
        structure.health = Math.min(structure.fullHealth, structure.health + amount);
      return;
    case 'energy':
      tally.energy += amount;
      return gainEnergy(world, amount);
    case 'gold':
      data.gold += Math.round(amount);
      return;
    case 'draw':
      for (let drawn = 1; drawn <= amount && draw(world);) drawn++;
      return;
    case 'sacrifice':
      return data.hand.splice(0, amount).forEach((copy: Copy) => exhaust(world, copy));
    default:
      return addCurses(world, amount);
  }
}

/** The victims are chosen once, and then each effect is done to all of them in turn. */
export function perform(world: World, action: Action, cast: Cast): void {
  const { source, at, from = ORIGIN } = cast;
  const victims = victimsOf(world, action, at);
  const [first] = victims;
  const { x, y } = action.target === 'one' && first ? first : at;
  if (action.target !== 'keep') world.emit({ type: 'acted', source, action, from, x, y });
  for (const effect of action.effects) {
    if (!isEnemyEffect(effect)) {
      affectKeep(world, effect, source);
      continue;
    }
    const amount = amountOf(world, effect);
    const toppled = effect.type === 'topple' && structureAt(world.data, sectorAt(at), 'building');
    if (toppled) demolish(world, toppled);
    for (const enemy of victims) if (enemy.health > 0) affectEnemy(world, enemy, effect.type, amount, cast);
  }
}
