import { TICKS_PER_SECOND } from '../../../../../sim/state/ticks';
import { fromTower, separate } from '../../crowd';
import type { EnemyType } from '../enemySchema';
import { typeOf, type Enemy, type World } from '../model';
import { directionOf, distanceBetween, pointIn, sectorAt, SECTORS } from '../sectors';
import { springTrap } from './defences';
import { isFurious } from './hits';
import { rowsAhead } from './spawning';

const DRAG_CELLS_PER_TICK = 0.16;
const CHARGE_CELLS_PER_TICK = 0.12;
const BUILDING_HALF_DEPTH = 0.25;
const QUEUE = { pace: 0.2, easing: 0.12, touch: 1.04 };
/** A little under the tangent of half a sector, so that each enemy is plainly inside its own. */
const WEDGE = 0.53;

/** Scratch space: whether each sector has a building. */
const walled = Array<boolean>(SECTORS).fill(false);

/** As near to the keep's centre as the enemy can get. */
function floorOf({ tuning }: World, enemy: Enemy, { flies }: EnemyType): number {
  const { buildingRadius } = tuning.field;
  const isBlocked = walled[enemy.sector] && !flies && enemy.distance > buildingRadius;
  return enemy.radius + (isBlocked ? buildingRadius + BUILDING_HALF_DEPTH : tuning.keep.radius);
}

/** A banner holds back only while there are others for it to protect. */
export function standOffOf(world: World, enemy: Readonly<Enemy>, { banner, standOff }: EnemyType): number {
  if (!banner) return standOff;
  const isProtected = (other: { sector: number; kind: number }): boolean =>
    other.sector === enemy.sector && !typeOf(world, other).banner;
  const { enemies, arrivals } = world.data;
  return !isFurious(world) && (enemies.some(isProtected) || arrivals.some(isProtected)) ? standOff : 0;
}

function strideOf({ data, tuning, acts }: World, enemy: Enemy, type: EnemyType): number {
  if (enemy.stunnedUntil > data.tick) return 0;
  const ground = type.flies ? 'firm' : acts[data.act]?.ground[enemy.sector];
  const footing = ground === 'bog' ? tuning.field.bogSpeed : ground === 'ice' ? tuning.field.iceSpeed : 1;
  const tar = enemy.tarredUntil > data.tick ? tuning.status.tarSpeed : 1;
  return (type.cellsPerSecond * footing * tar) / TICKS_PER_SECOND;
}

function moveTo(enemy: Enemy, distance: number): void {
  const scale = distance / enemy.distance;
  enemy.x *= scale;
  enemy.y *= scale;
  enemy.distance = distance;
}

function beDragged({ arenaRadius }: World, enemy: Enemy): void {
  const step = Math.max(-DRAG_CELLS_PER_TICK, Math.min(DRAG_CELLS_PER_TICK, enemy.drag));
  enemy.drag -= step;
  moveTo(
    enemy,
    Math.max(Math.min(enemy.floor, enemy.distance), Math.min(arenaRadius, enemy.distance - step)),
  );
}

function walkInward(enemy: Enemy, stride: number, stop: number): void {
  const walked = Math.min(stride, enemy.distance - stop);
  if (walked <= 0) return;
  enemy.strides += walked;
  moveTo(enemy, enemy.distance - walked);
}

/** Between moves a champion backs clear of the buildings, and then crosses to its next station. */
function walkChampion(enemy: Enemy, type: EnemyType, stride: number): void {
  if (enemy.station < 0) return walkInward(enemy, stride > 0 ? CHARGE_CELLS_PER_TICK : 0, enemy.floor);
  if (enemy.windUp > 0) return;
  const station = pointIn(enemy.station, type.standOff);
  const [left, clear] = [distanceBetween(enemy, station), 0.75 * type.standOff];
  enemy.strides += Math.min(stride, left);
  if (enemy.distance < clear) return moveTo(enemy, enemy.distance + stride);
  const share = left > stride ? stride / left : 1;
  enemy.x += (station.x - enemy.x) * share;
  enemy.y += (station.y - enemy.y) * share;
  enemy.distance = fromTower(enemy);
  enemy.sector = sectorAt(enemy);
}

function advance(world: World, enemy: Enemy): void {
  const type = typeOf(world, enemy);
  const isDragged = enemy.drag !== 0;
  const stride = strideOf(world, enemy, type);
  enemy.floor = floorOf(world, enemy, type);
  enemy.pace += ((enemy.blocked ? QUEUE.pace : 1) - enemy.pace) * QUEUE.easing;
  enemy.blocked = false;
  if (isDragged) beDragged(world, enemy);
  else if (type.champion) walkChampion(enemy, type, stride);
  else walkInward(enemy, stride * enemy.pace, Math.max(enemy.floor, standOffOf(world, enemy, type)));

  // Being jostled back over a row does not count, or a queue would be spiked on every tick.
  const rows = rowsAhead(world, enemy.distance);
  if (rows === enemy.rowsAhead || (rows > enemy.rowsAhead && !isDragged && !type.champion)) return;
  enemy.rowsAhead = rows;
  if (!type.flies) springTrap(world, enemy, isDragged);
}

/** After the crowd has pushed it about, it is put back inside its sector and outside the walls. */
function confine(world: World, enemy: Enemy): void {
  const least = Math.min(enemy.floor, enemy.distance);
  const along = directionOf(enemy.sector);
  const out = Math.max(0.1, enemy.x * along.x + enemy.y * along.y);
  const side = enemy.x * along.y - enemy.y * along.x;
  if (Math.abs(side) > out * WEDGE && !typeOf(world, enemy).champion) {
    const edge = Math.sign(side) * out * WEDGE;
    enemy.x = out * along.x + edge * along.y;
    enemy.y = out * along.y - edge * along.x;
  }
  enemy.distance = fromTower(enemy);
  if (enemy.distance < least) moveTo(enemy, least);
}

export function moveEnemies(world: World): void {
  const { enemies, structures } = world.data;
  walled.fill(false);
  for (const { plot, sector } of structures) if (plot === 'building') walled[sector] = true;
  for (const enemy of enemies) {
    enemy.dx = -enemy.x;
    enemy.dy = -enemy.y;
    advance(world, enemy);
  }
  world.grid.forEachTouchingPair(enemies, QUEUE.touch, (a, b) => {
    if (typeOf(world, a).flies === typeOf(world, b).flies) separate(a, b);
  });
  for (const enemy of enemies) {
    confine(world, enemy);
    enemy.dx += enemy.x;
    enemy.dy += enemy.y;
  }
}
