import { sameCell, type Cell } from '../../../../sim/geometry/board';
import { toTicks } from '../../../../sim/state/ticks';
import type { Refusal, World } from '../model';
import { mouthsOf, type Track } from '../track';
import type { Mission } from './model';

/** The index of the branch whose junction is on this cell. */
export function junctionAt(track: Track, cell: Cell): number | undefined {
  return mouthsOf(track, 'junction').find((mouth) => sameCell(mouth, cell))?.branch;
}

/** Every enemy that has yet to reach a fork will obey it. */
export function setTurns({ data, ways }: World, mission: Mission, turns: number): void {
  mission.data.turns = turns;
  for (const enemy of data.enemies) enemy.way = ways.rerouted(enemy.way ?? 0, enemy.distance, turns);
}

export function checkSwitch({ track, mission }: World, cell: Cell): Refusal | undefined {
  const branch = junctionAt(track, cell);
  if (!mission || branch === undefined) return 'noJunction';
  if (!mission.tuning.junctions.available) return 'junctionLocked';
  return (mission.data.switchTicks[branch] ?? 0) > 0 ? 'coolingDown' : undefined;
}

/** Between waves it has no cooldown. */
export function switchJunction(world: World, mission: Mission, { x, y }: Cell): void {
  const branch = junctionAt(world.track, { x, y }) as number;
  setTurns(world, mission, mission.data.turns ^ (1 << branch));
  if (world.data.openWaves.length > 0)
    mission.data.switchTicks[branch] = toTicks(mission.tuning.junctions.cooldownSeconds);
  world.emit({ type: 'switched', x, y });
}
