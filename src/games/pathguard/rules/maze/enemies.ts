import { PLAY_LIMITS } from '../../../../sim/levels/limits';
import { TICKS_PER_SECOND, toTicks } from '../../../../sim/state/ticks';
import { NO_WAY, type Walker } from './FlowField';
import { damageThrough } from './guns';
import { WALL, type Island } from './Island';
import type { Enemy } from './model';
import { enemyType, type EnemyType } from './setup';
import type { World } from './World';

/** How far apart the parts of a splitter set out. */
const SPLIT_TICKS = 9;

export function flightBetween(island: Island, from: number, to: number): number {
  const [a, b] = [island.cellAt(from), island.cellAt(to)];
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

export function sprintFactor({ sprints }: EnemyType, straight: number): number {
  return sprints ? Math.min(sprints.most, 1 + sprints.perCell * straight) : 1;
}

/** What "first" goes by. */
export function wayLeft({ span, covered, cellsAfter }: Readonly<Enemy>): number {
  return span - covered + cellsAfter;
}

/** It stands on the walker's cell, and chooses its first step on its first tick. */
export function addEnemy(world: World, kind: string, spawn: number, walker: Walker, haltTicks = 0): void {
  const { data, island, tuning, defences } = world;
  const type = enemyType(tuning, kind);
  const cellsAfter = defences.ways.fieldFor(type, spawn).stepsLeft(walker);
  if (cellsAfter === NO_WAY || data.enemies.length >= PLAY_LIMITS.enemies) return;
  const health = type.health * world.wave.toughness;
  const { x, y } = island.cellAt(walker.cell);
  const { cell, heading, leg, leaps } = walker;
  // prettier-ignore
  data.enemies.push({
    id: data.nextId++, kind, spawn, fullHealth: health, health, x, y,
    cell, heading, leg, leaps, from: cell, span: 0, covered: 0, cellsAfter, straight: 0,
    haltTicks, slow: 0, frailty: 0, tollTicks: 0, dropTicks: 0,
  });
}

/** On the cell that the parent is nearest, unless there is no way on from there. */
function addOffspring(world: World, parent: Enemy, kind: string, haltTicks: number): void {
  const { island, tuning } = world;
  const under = island.indexOf({ x: Math.round(parent.x), y: Math.round(parent.y) });
  const isLeaping = parent.span === 2 && !enemyType(tuning, parent.kind).flies;
  const cell = isLeaping ? parent.cell : under;
  if (cell === island.goal) return;
  const leg = cell === island.stops[parent.leg] ? parent.leg + 1 : parent.leg;
  addEnemy(
    world,
    kind,
    parent.spawn,
    { cell, heading: -1, leg, leaps: enemyType(tuning, kind).leaps ?? 0 },
    haltTicks,
  );
}

/** False at the goal. */
function setOut(world: World, enemy: Enemy, type: EnemyType): boolean {
  const { island, defences } = world;
  if (enemy.cell === island.goal) return false;
  const { cell, heading } = enemy;
  enemy.from = cell;
  if (type.flies) {
    if (cell === island.stops[enemy.leg]) enemy.leg++;
    enemy.cell = island.stops[enemy.leg] as number;
    enemy.span = flightBetween(island, cell, enemy.cell);
    enemy.cellsAfter = flightBetween(island, enemy.cell, island.goal);
    return true;
  }
  const field = defences.ways.fieldFor(type, enemy.spawn);
  enemy.span = field.advance(enemy);
  enemy.cellsAfter = field.stepsLeft(enemy);
  enemy.straight = enemy.heading === heading ? enemy.straight + 1 : 0;
  if (enemy.span === 2) world.emit({ type: 'leapt', x: enemy.x, y: enemy.y });
  if (type.breaks && isSmashing(world, enemy)) enemy.haltTicks = toTicks(type.breaks.seconds) + 1;
  return true;
}

/** Whether the cell that it is about to enter still has its tower. */
export function isSmashing(
  { defences, data }: Pick<World, 'defences' | 'data'>,
  { cell }: Readonly<Enemy>,
): boolean {
  return defences.ways.cells[cell] === WALL && !data.broken.includes(cell);
}

function smash(world: World, cell: number): void {
  world.data.broken.push(cell);
  world.survey();
  world.emit({ type: 'smashed', ...world.island.cellAt(cell) });
}

/** False once it has reached the goal. */
function move(world: World, enemy: Enemy): boolean {
  const { island, tuning } = world;
  const type = enemyType(tuning, enemy.kind);
  if (enemy.tollTicks > 0 && --enemy.tollTicks <= 0) enemy.slow = enemy.frailty = 0;
  if (enemy.haltTicks > 0) {
    if (--enemy.haltTicks > 0) return true;
    if (type.breaks && isSmashing(world, enemy)) smash(world, enemy.cell);
  }
  const under = 2 * enemy.covered < enemy.span ? enemy.from : enemy.cell;
  const footing = !type.flies && island.ground[under] === 'mud' ? tuning.mudSpeed : 1;
  const speed = type.cellsPerSecond * sprintFactor(type, enemy.straight) * footing * (1 - enemy.slow);
  enemy.covered += speed / TICKS_PER_SECOND;
  if (enemy.covered >= enemy.span) {
    enemy.covered -= enemy.span;
    if (!setOut(world, enemy, type)) return false;
  }
  const { columns } = island;
  const share = enemy.covered / enemy.span;
  const [fromX, toX] = [enemy.from % columns, enemy.cell % columns];
  const fromY = (enemy.from - fromX) / columns;
  enemy.x = fromX + (toX - fromX) * share;
  enemy.y = fromY + ((enemy.cell - toX) / columns - fromY) * share;
  if (type.drops && ++enemy.dropTicks >= toTicks(type.drops.everySeconds)) {
    enemy.dropTicks = 0;
    addOffspring(world, enemy, type.drops.kind, 1);
  }
  return true;
}

function leak({ data, tuning, emit }: World, { id, kind, x, y }: Enemy): void {
  const tally = data.leaks.find((other) => other.kind === kind);
  if (tally) tally.count++;
  else data.leaks.push({ kind, count: 1 });
  data.lives = Math.max(0, data.lives - enemyType(tuning, kind).lives);
  emit({ type: 'leaked', enemyId: id, kind, x, y });
  if (data.lives > 0) return;
  data.outcome = 'lost';
  emit({ type: 'lost' });
}

export function moveEnemies(world: World): void {
  const { data } = world;
  for (let index = 0; index < data.enemies.length && data.outcome === 'playing'; index++) {
    const enemy = data.enemies[index] as Enemy;
    if (move(world, enemy)) continue;
    data.enemies.splice(index--, 1);
    leak(world, enemy);
  }
}

/** A killed enemy is removed at once, so that no other gun on this tick wastes a shot on it. */
export function damageEnemy(world: World, enemy: Enemy, damage: number, armour: number | undefined): void {
  const { data, tuning, emit } = world;
  const { id: enemyId, kind, x, y } = enemy;
  enemy.health -= damageThrough(damage, armour) * (1 + enemy.frailty);
  emit({ type: 'hit', enemyId });
  if (enemy.health > 0) return;
  data.enemies.splice(data.enemies.indexOf(enemy), 1);
  data.kills++;
  emit({ type: 'killed', enemyId, kind, x, y });
  const { splits } = enemyType(tuning, kind);
  for (let part = 0; splits && part < splits.count; part++)
    addOffspring(world, enemy, splits.kind, 1 + part * SPLIT_TICKS);
}
