import { toTicks } from '../../../sim/state/ticks';
import type { Fixture, Refusal, World } from './model';
import { MOST_SLOTS, isMirror } from './setup';

export function fixtureAt({ data }: World, socket: number): Fixture | undefined {
  return data.fixtures.find((fixture) => fixture.socket === socket);
}

export function checkVacant(world: World, socket: number): Refusal | undefined {
  if (!world.town.sockets[socket]) return 'noSocket';
  return fixtureAt(world, socket) ? 'occupied' : undefined;
}

export function placeFixture(world: World, socket: number): void {
  const { data } = world;
  data.fixtures.push({ kind: data.crate.shift() as string, socket, slots: [], refitTick: 0, lit: 0 });
  world.emit({ type: 'placed', socket });
}

export function moveFixture(world: World, fixture: Fixture, socket: number): void {
  Object.assign(fixture, { socket, refitTick: world.data.tick + toTicks(world.tuning.refitSeconds), lit: 0 });
  world.emit({ type: 'moved', socket });
}

export function checkPower(world: World, from: number | undefined, to: number): Refusal | undefined {
  const target = fixtureAt(world, to);
  const held = from === undefined ? world.data.spareSlots : fixtureAt(world, from)?.slots.length;
  if (!target || held === undefined || from === to) return 'noFixture';
  if (held === 0) return 'noPower';
  if (isMirror(world.tuning, target.kind)) return 'takesNoPower';
  return target.slots.length === MOST_SLOTS ? 'full' : undefined;
}

/** Takes the source's most recently added slot, so a slot that is still warming up moves before a lit one. */
export function movePower(world: World, from: number | undefined, to: number): void {
  const { data, tuning } = world;
  const source = from === undefined ? undefined : fixtureAt(world, from);
  if (source) {
    source.slots.pop();
    source.lit = Math.min(source.lit, source.slots.length);
  } else data.spareSlots--;
  fixtureAt(world, to)?.slots.push(data.tick + toTicks(tuning.warmUpSeconds));
  data.begun = true;
  world.emit({ type: 'powered', from, to });
}

/** Lights the slots that have finished warming up. Returns true if any light changed. */
export function warmUpSlots(world: World): boolean {
  const { tick, fixtures } = world.data;
  let changed = false;
  for (const fixture of fixtures) {
    const { slots, refitTick, socket } = fixture;
    changed ||= tick === Math.ceil(refitTick);
    const { lit } = fixture;
    while (tick >= refitTick && fixture.lit < slots.length && tick >= (slots[fixture.lit] as number))
      fixture.lit++;
    if (fixture.lit === lit) continue;
    changed = true;
    world.emit({ type: 'lit', socket });
  }
  return changed;
}
