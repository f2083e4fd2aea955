import { TICKS_PER_SECOND, toTicks } from '../../../../../sim/state/ticks';
import type { EnemyType, Move } from '../enemySchema';
import { cardOf, typeOf, type Enemy, type Structure, type World } from '../model';
import { distanceBetween, pointIn } from '../sectors';
import { factorOf, tallyOf } from '../tally';
import { perform } from './actions';
import { structureAt, wear } from './building';
import { breakWindUp, endMove, isFurious, rageOf } from './hits';
import { standOffOf } from './movement';
import { addCurses } from './piles';
import { spawnBeside, toughnessOn } from './spawning';

/** How far short of its place an enemy may be and still attack. */
const REACH = 0.3;

function strikeKeep(world: World, enemy: Enemy, amount: number): void {
  const { data } = world;
  const damage = amount * rageOf(world) * factorOf(data, 'frailty');
  const stopped = Math.min(data.barrier, damage);
  const taken = Math.min(data.health, damage - stopped);
  data.barrier -= stopped;
  data.health -= taken;
  (data.damageTaken[enemy.kind] as number) += taken;
  world.emit({ type: 'struck', kind: enemy.kind, damage: taken, x: enemy.x, y: enemy.y });
  world.notify('struck', enemy);
}

function batter(world: World, enemy: Enemy, building: Structure, amount: number): void {
  const damage = Math.min(building.health, amount * rageOf(world));
  tallyOf(world, building.copy.card).protection += damage;
  world.emit({ type: 'battered', kind: enemy.kind, damage, x: enemy.x, y: enemy.y });
  wear(world, building, damage);
}

/** The building that stands between the enemy and the keep. */
export function obstacleTo(world: World, enemy: Readonly<Enemy>): Structure | undefined {
  const isOutside = !typeOf(world, enemy).flies && enemy.distance > world.tuning.field.buildingRadius;
  return isOutside ? structureAt(world.data, enemy.sector, 'building') : undefined;
}

/** Strikes whatever it has come up against. Returns the building, if that is what it was. */
function strikeAhead(world: World, enemy: Enemy, amount: number): Structure | undefined {
  const building = obstacleTo(world, enemy);
  if (!building) return void strikeKeep(world, enemy, amount);
  const card = cardOf(world, building.copy);
  batter(world, enemy, building, amount * (typeOf(world, enemy).entry.wrecking ?? 1));
  if (!card.structure?.seconds) perform(world, card, { source: building.copy.card, at: enemy, from: enemy });
  return building;
}

/** Each attack has a visible wind-up, which a stun resets. */
function runSoldier(world: World, enemy: Enemy, type: EnemyType): void {
  const shoots = type.standOff > 0 && !type.banner;
  const place = Math.max(enemy.floor, shoots ? type.standOff : 0);
  const isReady = enemy.distance <= place + REACH && (!type.banner || standOffOf(world, enemy, type) === 0);
  enemy.windUp = isReady ? enemy.windUp + 1 / (type.attackSeconds * TICKS_PER_SECOND) : 0;
  if (enemy.windUp < 1) return;
  enemy.windUp--;
  const { damage, drain, keg, carries } = type.entry;
  if (shoots) strikeKeep(world, enemy, damage);
  else strikeAhead(world, enemy, damage);
  if (drain) {
    // It leaves enough to pay for an answer, or two hexers could keep every card out of reach.
    const { data, tuning } = world;
    data.energy = Math.max(Math.min(data.energy, tuning.energy.start), data.energy - drain);
    world.emit({ type: 'drained' });
  }
  if (keg) world.emit({ type: 'exploded', x: enemy.x, y: enemy.y });
  if (keg ?? carries) enemy.health = 0;
}

export function moveOf({ entry: { moves = [] } }: EnemyType, enemy: Readonly<Enemy>): Move {
  return moves[enemy.move % moves.length] as Move;
}

/** The damage that breaks the move off. */
export function breakPointOf(world: World, { breakAt }: Move): number {
  return Math.ceil(breakAt * toughnessOn(world));
}

function makeMove(world: World, enemy: Enemy, move: Move): void {
  const { type, amount, kind } = move;
  world.emit({ type: 'moved', kind: enemy.kind, move, x: enemy.x, y: enemy.y });
  if (isFurious(world)) strikeKeep(world, enemy, typeOf(world, enemy).entry.damage);
  if (type === 'charge') return void Object.assign(enemy, { station: -1, windUp: 0 });
  if (type === 'barrage') strikeKeep(world, enemy, amount);
  if (type === 'summon') spawnBeside(world, enemy, kind, amount);
  if (type === 'curse') addCurses(world, amount);
  if (type === 'mend')
    enemy.health = Math.min(enemy.fullHealth, enemy.health + (enemy.fullHealth * amount) / 100);
  if (type === 'quake')
    for (const building of world.data.structures.filter(({ plot }) => plot === 'building'))
      batter(world, enemy, building, amount);
  endMove(enemy);
}

function runChampion(world: World, enemy: Enemy, type: EnemyType): void {
  const move = moveOf(type, enemy);
  if (enemy.station < 0) {
    if (enemy.distance > enemy.floor + REACH) return;
    if (strikeAhead(world, enemy, move.amount))
      enemy.stunnedUntil = world.data.tick + toTicks(world.tuning.status.crashSeconds);
    return endMove(enemy);
  }
  if (enemy.stagger >= breakPointOf(world, move)) return breakWindUp(world, enemy);
  // A furious champion no longer waits to reach its station.
  const isThere = distanceBetween(enemy, pointIn(enemy.station, type.standOff)) < REACH || isFurious(world);
  if (enemy.windUp > 0 || isThere) enemy.windUp += 1 / (move.seconds * TICKS_PER_SECOND);
  if (enemy.windUp >= 1) makeMove(world, enemy, move);
}

export function runAttacks(world: World): void {
  for (const enemy of world.data.enemies) {
    if (enemy.health <= 0 || enemy.stunnedUntil > world.data.tick) continue;
    const type = typeOf(world, enemy);
    if (type.champion) runChampion(world, enemy, type);
    else runSoldier(world, enemy, type);
  }
}
