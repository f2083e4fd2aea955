import { toTicks } from '../../../sim/state/ticks';
import type { Fixture, Refusal } from './model';
import { MOST_SLOTS, fixtureType, isMirror } from './setup';
import type { World } from './World';

export function fixtureAt({ data }: World, socket: number): Fixture | undefined {
  return data.fixtures.find((fixture) => fixture.socket === socket);
}

export function checkVacant(world: World, socket: number): Refusal | undefined {
  if (!world.town.sockets[socket]) return 'noSocket';
  return fixtureAt(world, socket) ? 'occupied' : undefined;
}

export function checkPlace(world: World, socket: number, kind: string | undefined): Refusal | undefined {
  const { crate } = world.data;
  return (
    checkVacant(world, socket) ??
    (crate.includes(kind ?? (crate[0] as string)) ? undefined : 'nothingToPlace')
  );
}

export function addFixture({ data, tuning, optics }: World, kind: string, socket: number): void {
  const { battery, light } = fixtureType(tuning, kind);
  const fixture: Fixture = { kind, socket, slots: [], refitTick: 0, lit: 0 };
  if (battery) fixture.charge = battery.vital ? toTicks(battery.seconds) : 0;
  if (light === 'tracking') fixture.aim = { ...optics.socket(socket) };
  data.fixtures.push(fixture);
}

export function placeFixture(world: World, socket: number, kind = world.data.crate[0] as string): void {
  const { crate } = world.data;
  crate.splice(crate.indexOf(kind), 1);
  addFixture(world, kind, socket);
  world.emit({ type: 'placed', socket });
}

/** It goes to the front of the crate, so that it is the next to be placed. */
export function removeFixture(world: World, fixture: Fixture): void {
  const { fixtures, crate } = world.data;
  fixtures.splice(fixtures.indexOf(fixture), 1);
  crate.unshift(fixture.kind);
  world.emit({ type: 'removed', socket: fixture.socket });
}

export function warmUpTicks({ tuning }: Pick<World, 'tuning'>, kind: string): number {
  return toTicks(fixtureType(tuning, kind).warmUpSeconds ?? tuning.warmUpSeconds);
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
  const { data } = world;
  const source = from === undefined ? undefined : fixtureAt(world, from);
  if (source) {
    source.slots.pop();
    source.lit = Math.min(source.lit, source.slots.length);
  } else data.spareSlots--;
  const target = fixtureAt(world, to) as Fixture;
  target.slots.push(data.tick + warmUpTicks(world, target.kind));
  data.begun = true;
  world.emit({ type: 'powered', from, to });
}

/** Lights the slots that have finished warming up. Returns true if any light changed. */
export function warmUpSlots(world: World): boolean {
  const { tick, fixtures } = world.data;
  let changed = false;
  for (const fixture of fixtures) {
    const { slots, refitTick, socket } = fixture;
    changed ||= tick >= refitTick && tick - world.stepTicks < refitTick;
    const { lit } = fixture;
    if (lit === slots.length) continue;
    while (tick >= refitTick && fixture.lit < slots.length && tick >= (slots[fixture.lit] as number))
      fixture.lit++;
    if (fixture.lit === lit) continue;
    changed = true;
    world.emit({ type: 'lit', socket });
  }
  return changed;
}
