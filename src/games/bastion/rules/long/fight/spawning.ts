import type { Point } from '../../../../../sim/geometry/Route';
import { PLAY_LIMITS } from '../../../../../sim/levels/limits';
import { fromTower } from '../../crowd';
import { typeOf, type Enemy, type World } from '../model';

export const TRAP_ROWS = 3;

export function rowsAhead({ tuning: { field } }: World, distance: number): number {
  return Math.max(0, Math.min(TRAP_ROWS, Math.ceil((distance - field.trapRadius) / field.trapGap)));
}

/** What enemies' health is multiplied by, on this row of the act's map. */
export function toughnessOn({ data, acts, tuning }: World, row = data.route.length - 1): number {
  return (acts[data.act]?.toughness ?? 1) * (1 + tuning.waves.toughnessPerRow * row);
}

export function kindNamed({ types }: Pick<World, 'types'>, id: string | undefined): number {
  return types.findIndex((type) => type.id === id);
}

export function spawn(world: World, kind: number, sector: number, { x, y }: Readonly<Point>): void {
  const { data } = world;
  if (data.enemies.length >= PLAY_LIMITS.enemies) return;
  const { radius, mass, health: usualHealth } = typeOf(world, { kind }).entry;
  const health = Math.ceil(usualHealth * toughnessOn(world));
  const distance = fromTower({ x, y });
  data.enemies.push({
    id: data.nextId++,
    kind,
    sector,
    x,
    y,
    distance,
    floor: 0,
    radius,
    mass,
    dx: 0,
    dy: 0,
    pace: 1,
    blocked: false,
    strides: 0,
    rowsAhead: rowsAhead(world, distance),
    health,
    fullHealth: health,
    hitTick: 0,
    windUp: 0,
    stunnedUntil: 0,
    burningUntil: 0,
    tarredUntil: 0,
    markedUntil: 0,
    burnSource: '',
    drag: 0,
    move: 0,
    stagger: 0,
    station: sector,
  });
  world.emit({ type: 'spawned', kind, x, y });
}

/** In rows of three, from where `parent` stands outward. */
export function spawnBeside(world: World, parent: Enemy, kind: string | undefined, count: number): void {
  const [outX, outY] = [parent.x / parent.distance, parent.y / parent.distance];
  for (let index = 0; index < Math.floor(count); index++) {
    const [side, back] = [0.5 * ((index % 3) - 1), 0.45 * Math.floor(index / 3)];
    spawn(world, kindNamed(world, kind), parent.sector, {
      x: parent.x + outX * back + outY * side,
      y: parent.y + outY * back - outX * side,
    });
  }
}

export function spawnDueEnemies(world: World): void {
  const { arrivals, tick } = world.data;
  for (let next = arrivals.at(-1); next && next.tick <= tick; next = arrivals.at(-1)) {
    arrivals.pop();
    spawn(world, next.kind, next.sector, next);
  }
}

const isDead = ({ health }: Enemy): boolean => health <= 0;

/** A death may cause others, so it goes round until there are none. When a champion dies, its army runs. */
export function removeDead(world: World): void {
  const { data } = world;
  while (data.enemies.some(isDead)) {
    const dead = data.enemies.filter(isDead);
    data.enemies = data.enemies.filter((enemy) => !isDead(enemy));
    for (const enemy of dead) {
      const { carries } = typeOf(world, enemy).entry;
      data.kills++;
      world.emit({ type: 'killed', kind: enemy.kind, x: enemy.x, y: enemy.y });
      if (carries) spawnBeside(world, enemy, carries.kind, carries.count);
      world.notify('killed', enemy);
    }
    const isChampion = (enemy: { kind: number }): boolean => typeOf(world, enemy).champion;
    if (!dead.some(isChampion) || data.enemies.some(isChampion) || data.arrivals.some(isChampion)) continue;
    for (const { kind, x, y } of data.enemies) world.emit({ type: 'killed', kind, x, y });
    [data.enemies, data.arrivals] = [[], []];
  }
}
