import type { Cell } from '../../../../sim/geometry/board';
import { distanceSquared } from '../../../../sim/geometry/Route';
import type { Frozen } from '../../../../sim/state/GameState';
import type { Ability } from '../../rules/mission/tuning';
import type { Enemy, NeonCommand, Tower } from '../../rules/model';
import type { NeonState } from '../../rules/NeonState';
import { mouthsOf } from '../../rules/track';
import { enemyType, rangeOf, tierOf, towerType } from '../../rules/tuning';
import { gateOf } from '../../rules/Ways';
import type { Defence } from './Defence';

// What a bot does during a wave, besides building.

type Seen = Frozen<Enemy>;

/** A junction is switched when the next enemy is this close to it. */
const SWITCH_SECONDS = 0.9;

export function bestOf<Item>(
  items: readonly Item[],
  worth: (item: Item) => number,
): { item: Item; worth: number } | undefined {
  return items
    .map((item) => ({ item, worth: worth(item) }))
    .reduce<{ item: Item; worth: number } | undefined>(
      (a, b) => (a && a.worth >= b.worth ? a : b),
      undefined,
    );
}

export function castAt(ability: Ability, { x, y }: Cell): NeonCommand & { type: 'ability' } {
  return { type: 'ability', ability, x: Math.round(x), y: Math.round(y) };
}

function isReady({ data, setup }: NeonState, ability: Ability): boolean {
  return (
    data.mission?.abilityTicks[ability] === 0 && setup.tuning.mission?.abilities[ability].available === true
  );
}

function inRange({ data, setup }: NeonState, tower: Frozen<Tower>): Seen[] {
  const range = rangeOf(setup.tuning, tower);
  return data.enemies.filter(
    (enemy) => !enemy.status?.inTunnel && distanceSquared(enemy, tower) <= range * range,
  );
}

/** Whether some enemy is further along its way than it is from death, by the look of its bar. */
function isPressed({ data, ways }: NeonState): boolean {
  return data.enemies.some(({ distance, way, health, fullHealth }) => {
    const along = distance / ways.get(way).route.length;
    return along > 0.35 && along + 0.4 * (health / fullHealth) > 0.75;
  });
}

export function useEmp(state: NeonState): NeonCommand | undefined {
  if (!isReady(state, 'emp')) return undefined;
  const { enemies, towers } = state.data;
  const watchers = (enemy: Seen): number =>
    towers.reduce((sum, tower) => {
      const range = rangeOf(state.setup.tuning, tower);
      return sum + (distanceSquared(enemy, tower) <= range * range ? tower.spent : 0);
    }, 0);
  const invested = towers.reduce((sum, { spent }) => sum + spent, 0);
  const boss = enemies.find(
    (enemy) => enemy.boss && enemy.boss.stage !== 'waiting' && watchers(enemy) > invested / 3,
  );
  const acting =
    boss?.boss?.stage === 'acting' && enemyType(state.setup.tuning, boss.kind).attack?.type === 'blackout';
  if (boss && !acting) return castAt('emp', boss);
  if (!isPressed(state)) return undefined;
  const best = bestOf(enemies, (enemy) => {
    const caught = state.targetsOf(castAt('emp', enemy)) as readonly Seen[];
    return (
      watchers(enemy) *
      caught.reduce((sum, { health, shield, distance }) => sum + (health + 3 * shield) * distance, 0)
    );
  });
  return best?.worth ? castAt('emp', best.item) : undefined;
}

export function useOverdrive(state: NeonState): NeonCommand | undefined {
  return isReady(state, 'overdrive') && isPressed(state) ? overdriveBusiest(state) : undefined;
}

export function overdriveBusiest(state: NeonState): NeonCommand | undefined {
  if (!isReady(state, 'overdrive')) return undefined;
  const { towers } = state.data;
  const worth = new Map(
    towers.map((tower) => [
      tower.id,
      tower.spent * Math.min(2, inRange(state, tower).length) * (tower.status?.offline ? 2 : 1),
    ]),
  );
  const cells = towers.flatMap(({ x, y }) =>
    [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => ({ x: x + dx, y: y + dy }))),
  );
  const best = bestOf(
    cells.filter((cell) => !state.check(castAt('overdrive', cell))),
    (cell) =>
      state.targetsOf(castAt('overdrive', cell)).reduce((sum, { id }) => sum + (worth.get(id) ?? 0), 0),
  );
  return best?.worth ? castAt('overdrive', best.item) : undefined;
}

/** A patient bot waits for a crowd, or for the first enemy to be leaving. */
export function discharge(state: NeonState, isPatient: boolean): NeonCommand | undefined {
  const { tuning } = state.setup;
  const tower = state.data.towers.find((other) => {
    if (other.reloadTicks > 0 || towerType(tuning, other.kind).attack !== 'discharge') return false;
    if (state.check({ type: 'discharge', x: other.x, y: other.y })) return false;
    const [near, range] = [inRange(state, other), rangeOf(tuning, other)];
    const isLeaving = ({ way, distance, cellsPerTick }: Seen): boolean =>
      distanceSquared(state.ways.get(way).route.locate(distance + 20 * cellsPerTick, { x: 0, y: 0 }), other) >
      range * range;
    const { damage } = tierOf(tuning, other);
    const dealt = near.reduce((sum, { health, shield }) => sum + Math.min(damage, health + shield), 0);
    return !isPatient || near.some(isLeaving) || dealt > 10 * damage;
  });
  return tower && { type: 'discharge', x: tower.x, y: tower.y };
}

/** Sets each junction for the enemies that will cross it before it can be switched again. */
export function routeEnemies(state: NeonState, { threats, routing }: Defence): NeonCommand | undefined {
  const { data, setup, ways } = state;
  const cooldown = setup.tuning.mission?.junctions.cooldownSeconds ?? 0;
  const junction = mouthsOf(setup.track, 'junction').find(({ branch, x, y }) => {
    if (state.check({ type: 'switch', x, y })) return false;
    const isTurned = Boolean((data.mission?.turns ?? 0) & (1 << branch));
    let [votes, soonest] = [0, Infinity];
    for (const { kind, way = 0, distance, health, shield } of data.enemies) {
      const seconds =
        ((ways.get(way).forks[branch] ?? Infinity) - distance) / enemyType(setup.tuning, kind).cellsPerSecond;
      const wanted =
        routing[threats.findIndex((threat) => threat.kind === kind && threat.gate === gateOf(way))];
      if (seconds < 0 || seconds > cooldown || wanted === undefined) continue;
      const agrees = Boolean(wanted & (1 << branch)) === isTurned;
      votes += (agrees ? -1 : 1) * (health + shield);
      if (!agrees) soonest = Math.min(soonest, seconds);
    }
    return votes > 0 && soonest < SWITCH_SECONDS;
  });
  return junction && { type: 'switch', x: junction.x, y: junction.y };
}

/** The first enemy, but the strongest for a tower that pierces armour, while there is a big one. */
export function aim({ data, setup: { tuning } }: NeonState): NeonCommand | undefined {
  const hasBigTarget = data.enemies.some(({ kind }) => {
    const { livesCost, jamCells } = enemyType(tuning, kind);
    return livesCost > 1 || jamCells !== undefined;
  });
  for (const { kind, targeting: current, x, y } of data.towers) {
    const { attack, piercesArmor } = towerType(tuning, kind);
    if (attack !== 'bolt' && attack !== 'rail') continue;
    const targeting = attack === 'bolt' && piercesArmor && hasBigTarget ? 'strongest' : 'first';
    if (targeting !== current) return { type: 'target', targeting, x, y };
  }
  return undefined;
}
