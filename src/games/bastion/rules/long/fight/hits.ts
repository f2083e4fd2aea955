import type { Point } from '../../../../../sim/geometry/Route';
import { toSeconds, toTicks } from '../../../../../sim/state/ticks';
import { isCaught } from '../../damage';
import { KEEP, typeOf, type Enemy, type World } from '../model';
import { SECTORS } from '../sectors';
import { factorOf, tallyOf } from '../tally';

// What can be done to an enemy. The dead stay in the list until `removeDead`.

/** Armour never stops more than this share of a hit. */
const MOST_ARMOURED = 0.75;

/** The enemy damage multiplier: 1 until `rageTick`, then rising every second. */
export function rageOf({ data, tuning }: World): number {
  return 1 + tuning.waves.ragePerSecond * toSeconds(Math.max(0, data.tick - data.rageTick));
}

/** Furious enemies cannot be stunned or dragged, so that no wave is held open for ever. */
export function isFurious({ data }: World): boolean {
  return data.tick > data.rageTick;
}

function isActive({ data: { tick } }: World, enemy: Readonly<Enemy>): boolean {
  return enemy.health > 0 && enemy.stunnedUntil <= tick;
}

export function isUnderBanner(world: World, enemy: Readonly<Enemy>): boolean {
  return (
    !typeOf(world, enemy).banner &&
    world.data.enemies.some(
      (other) => other.sector === enemy.sector && typeOf(world, other).banner && isActive(world, other),
    )
  );
}

/** A shield that is stunned or burning covers nobody, and none covers a marked enemy. */
export function isShielded(world: World, enemy: Readonly<Enemy>): boolean {
  const { data, tuning } = world;
  return (
    enemy.markedUntil <= data.tick &&
    data.enemies.some(
      (other) =>
        typeOf(world, other).shield &&
        isActive(world, other) &&
        other.burningUntil <= data.tick &&
        isCaught(enemy, other.x, other.y, tuning.status.shieldRadius),
    )
  );
}

/** What is left of a hit after marks, banners and armour. */
export function damageTo(world: World, enemy: Readonly<Enemy>, amount: number, isFire = false): number {
  const { markedDamage, bannerDamage } = world.tuning.status;
  const dealt =
    amount *
    (enemy.markedUntil > world.data.tick ? markedDamage : 1) *
    (isUnderBanner(world, enemy) ? bannerDamage : 1);
  return isFire ? dealt : Math.max(dealt * (1 - MOST_ARMOURED), dealt - typeOf(world, enemy).armour);
}

export function hurt(world: World, enemy: Enemy, amount: number, source: string, isFire = false): void {
  if (enemy.health <= 0) return;
  const damage = Math.min(enemy.health, damageTo(world, enemy, amount, isFire));
  enemy.health -= damage;
  if (enemy.windUp > 0) enemy.stagger += damage;
  if (!isFire) enemy.hitTick = world.data.tick;
  tallyOf(world, source).damage += damage;
  world.emit({ type: 'hurt', damage, x: enemy.x, y: enemy.y });
}

/** A card's arrows gain from `power`, and the ballista's do not. */
export function arrowDamageOf({ data, tuning }: World, isBallista: boolean): number {
  return (tuning.keep.arrowDamage + data.boosts.arrowDamage) * (isBallista ? 1 : factorOf(data, 'power'));
}

export function shoot(world: World, enemy: Enemy, from: Readonly<Point>, source: string): void {
  if (enemy.health <= 0) return;
  const { tuning } = world;
  const blocked = isShielded(world, enemy);
  const damage = arrowDamageOf(world, source === KEEP);
  world.emit({ type: 'arrow', from, blocked, x: enemy.x, y: enemy.y });
  hurt(world, enemy, blocked ? damage * tuning.status.shieldedDamage : damage, source);
  if (!blocked) world.notify('arrowHit', enemy);
}

function setOffKeg(world: World, sapper: Enemy, source: string): void {
  const { keg, health } = typeOf(world, sapper).entry;
  if (!keg) return;
  tallyOf(world, source).damage += sapper.health;
  sapper.health = 0;
  world.emit({ type: 'exploded', x: sapper.x, y: sapper.y });
  for (const other of world.data.enemies)
    if (isCaught(other, sapper.x, sapper.y, keg.radius))
      hurt(world, other, (keg.damage * sapper.fullHealth) / health, source, true);
}

/** Fire has met tar. It uses the tar up, and leaps to the tarred enemies nearby. */
function blaze(world: World, enemy: Enemy, source: string): void {
  const { data, tuning } = world;
  const { blazeDamage, blazeRadius } = tuning.status;
  enemy.tarredUntil = 0;
  world.emit({ type: 'blazed', x: enemy.x, y: enemy.y });
  hurt(world, enemy, blazeDamage * factorOf(data, 'power'), source, true);
  world.notify('blazed', enemy);
  for (const other of data.enemies)
    if (other.tarredUntil > data.tick && isCaught(other, enemy.x, enemy.y, blazeRadius))
      ignite(world, other, 1, source);
}

/** Burns add up. */
export function ignite(world: World, enemy: Enemy, seconds: number, source: string): void {
  if (enemy.health <= 0) return;
  const { tick } = world.data;
  enemy.burningUntil = Math.max(enemy.burningUntil, tick) + toTicks(seconds);
  enemy.burnSource = source;
  setOffKeg(world, enemy, source);
  if (enemy.tarredUntil > tick) blaze(world, enemy, source);
}

export function tar(world: World, enemy: Enemy, seconds: number, source: string): void {
  const { tick } = world.data;
  enemy.tarredUntil = Math.max(enemy.tarredUntil, tick + toTicks(seconds));
  if (enemy.burningUntil > tick) blaze(world, enemy, source);
}

/** A champion gives up its move, and makes for the next sector. */
export function endMove(enemy: Enemy): void {
  enemy.move++;
  enemy.station = (enemy.sector + 1) % SECTORS;
  enemy.windUp = enemy.stagger = 0;
}

export function breakWindUp(world: World, enemy: Enemy): void {
  if (typeOf(world, enemy).champion) endMove(enemy);
  enemy.windUp = 0;
  world.data.interrupts++;
  world.emit({ type: 'interrupted', x: enemy.x, y: enemy.y });
  world.notify('interrupted', enemy);
}

export function canBeStunned(world: World, { stunnedUntil }: Readonly<Enemy>): boolean {
  const guardTicks = toTicks(world.tuning.status.stunGuardSeconds);
  const isGuarded = guardTicks > 0 && stunnedUntil > 0 && world.data.tick < stunnedUntil + guardTicks;
  return !isGuarded && !isFurious(world);
}

export function stun(world: World, enemy: Enemy, seconds: number): void {
  if (!canBeStunned(world, enemy)) return;
  const { heavy, yields } = typeOf(world, enemy);
  enemy.stunnedUntil = Math.max(enemy.stunnedUntil, world.data.tick + toTicks(seconds * yields));
  if (heavy && (enemy.windUp > 0 || enemy.station < 0)) breakWindUp(world, enemy);
  enemy.windUp = 0;
  world.notify('stunned', enemy);
}

function dragOf(world: World, enemy: Readonly<Enemy>, cells: number): number {
  const isOnIce = world.acts[world.data.act]?.ground[enemy.sector] === 'ice';
  return isFurious(world)
    ? 0
    : cells * typeOf(world, enemy).yields * (isOnIce ? world.tuning.field.iceDrag : 1);
}

/** How far from the keep's centre a drag would leave it. */
export function draggedTo(world: World, enemy: Readonly<Enemy>, cells: number): number {
  return Math.min(world.arenaRadius, Math.max(enemy.floor, enemy.distance - dragOf(world, enemy, cells)));
}

/** Inward, or outward if `cells` is negative. */
export function drag(world: World, enemy: Enemy, cells: number): void {
  enemy.drag = dragOf(world, enemy, cells);
  if (enemy.drag !== 0) world.notify('dragged', enemy);
}
