import { toTicks } from '../../../sim/state/ticks';
import type { Refusal } from './model';
import type { Flow } from './Network';
import { warmUpTicks } from './power';
import { fixtureType, isMirror } from './setup';
import type { WiredWorld } from './World';

/** Where the power would go with these breakers on. */
export function flowWith({ data, network }: WiredWorld, on: readonly number[]): Flow {
  return network.share(data.fixtures, on, network.workingCables(data.network));
}

/** Shares the power out afresh. A slot that stays keeps its warmth, and a branch that gets nothing switches off. */
export function reroute(world: WiredWorld): void {
  const { data } = world;
  const { slots, loads } = flowWith(world, data.network.on);
  data.network.on = data.network.on.filter((box) => loads[box]);
  let placed = 0;
  data.fixtures.forEach((fixture, index) => {
    const count = slots[index] as number;
    placed += count;
    if (count === fixture.slots.length) return;
    fixture.slots = fixture.slots.slice(0, count);
    while (fixture.slots.length < count) fixture.slots.push(data.tick + warmUpTicks(world, fixture.kind));
    fixture.lit = Math.min(fixture.lit, count);
  });
  data.spareSlots = (world.supply?.slots ?? 0) - placed;
  world.lighting.update();
}

export function checkSwitchOn(world: WiredWorld, box: number): Refusal | undefined {
  const { data, network, tuning } = world;
  if (!network.wiring.boxes[box]) return 'noBox';
  if (data.network.on.includes(box)) return 'alreadyOn';
  if (flowWith(world, [box]).loads[box]) return undefined;
  if (!data.fixtures.some(({ kind, socket }) => network.boxOf[socket] === box && !isMirror(tuning, kind)))
    return 'emptyBranch';
  return network.share(data.fixtures, [box], network.workingCables(data.network, true)).loads[box]
    ? 'cableDown'
    : 'noCable';
}

export function checkIsOn({ data, network }: WiredWorld, box: number): Refusal | undefined {
  if (!network.wiring.boxes[box]) return 'noBox';
  return data.network.on.includes(box) ? undefined : 'notOn';
}

/** A branch that is switched on takes its power from those that have been on longest. */
export function switchBreaker(world: WiredWorld, box: number, on: boolean): void {
  const { network } = world.data;
  network.on = on ? [box, ...network.on] : network.on.filter((other) => other !== box);
  reroute(world);
  world.emit({ type: on ? 'switchedOn' : 'switchedOff', box });
}

export function checkOverload(world: WiredWorld, box: number): Refusal | undefined {
  const { data, network, tuning } = world;
  if (!data.begun) return 'onlyAtNight';
  if (data.network.overload) return 'overloading';
  if (data.network.fuses === 0 || !tuning.overload) return 'noFuse';
  const canBlaze = data.fixtures.some(
    ({ kind, socket, lit }) =>
      network.boxOf[socket] === box && lit > 0 && !fixtureType(tuning, kind).fixedSlots,
  );
  return checkIsOn(world, box) ?? (canBlaze ? undefined : 'notLit');
}

/** The cable that brings a box most of its power, and so the one that an overload there trips. */
export function feedOf(world: WiredWorld, box: number): number {
  const { currents } = flowWith(world, world.data.network.on);
  const inward = world.network.wiring.cables.map(
    ({ from, to }, cable) => (Number(to === box) - Number(from === box)) * (currents[cable] as number),
  );
  return inward.indexOf(Math.max(...inward));
}

export function startOverload(world: WiredWorld, box: number): void {
  const { data, tuning } = world;
  data.network.fuses--;
  data.network.overload = {
    box,
    cable: feedOf(world, box),
    untilTick: data.tick + toTicks(tuning.overload?.seconds ?? 0),
  };
  world.lighting.update();
  world.emit({ type: 'overloaded', box });
}

export function breakCable(world: WiredWorld, cable: number, seconds: number, type: 'cut' | 'tripped'): void {
  const { tick, network } = world.data;
  network.mendTicks[cable] = Math.max(network.mendTicks[cable] as number, tick + toTicks(seconds));
  reroute(world);
  world.emit({ type, cable });
}

/** Ends an overload that has run its time, and mends the cables that are due. */
export function runCableTimers(world: WiredWorld): void {
  const { tick, network } = world.data;
  const { overload, mendTicks } = network;
  if (overload && tick >= overload.untilTick) {
    network.overload = null;
    breakCable(world, overload.cable, world.tuning.overload?.tripSeconds ?? 0, 'tripped');
  }
  for (let cable = 0; cable < mendTicks.length; cable++) {
    if (mendTicks[cable] === 0 || tick < (mendTicks[cable] as number)) continue;
    mendTicks[cable] = 0;
    reroute(world);
    world.emit({ type: 'mended', cable });
  }
}
