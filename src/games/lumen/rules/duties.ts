import { TICKS_PER_SECOND, toTicks } from '../../../sim/state/ticks';
import type { Fixture } from './model';
import { loseDistrict } from './night';
import { fixtureType, MOST_SLOTS } from './setup';
import type { WiredWorld, World } from './World';

// What else needs the power: batteries, and the ferry.

/** A battery fills while its fixture is lit, and drains while it is not. A vital one starts again full after running out. */
export function runBatteries(world: World): void {
  const { data, tuning, stepTicks } = world;
  for (const fixture of data.fixtures) {
    const { kind, lit, charge } = fixture;
    if (charge === undefined) continue;
    const { battery, fixedSlots = MOST_SLOTS } = fixtureType(tuning, kind);
    if (!battery) continue;
    const full = toTicks(battery.seconds);
    const change = lit > 0 ? (battery.seconds / battery.fillSeconds) * (lit / fixedSlots) : -1;
    fixture.charge = Math.min(full, Math.max(0, charge + change * stepTicks));
    if (fixture.charge > 0 || charge === 0) continue;
    if (battery.vital) {
      fixture.charge = full;
      loseDistrict(world, { cause: 'battery', kind });
    }
    world.lighting.update();
  }
}

export function markersOf({ data, tuning }: World): Fixture[] {
  return data.fixtures.filter(({ kind }) => fixtureType(tuning, kind).guidesFerry);
}

/** The marker that the ferry is sailing by or waiting for. Undefined while it is not out. */
export function markerWanted(world: WiredWorld): Fixture | undefined {
  const { data, ferry, tuning } = world;
  const crossing = ferry?.crossings[data.network.crossing];
  if (!ferry || !crossing || data.nightTicks < crossing.seconds * TICKS_PER_SECOND) return undefined;
  let leg = Math.floor(data.network.sailedTicks / (ferry.legSeconds * TICKS_PER_SECOND));
  return data.fixtures.find(({ kind }) => fixtureType(tuning, kind).guidesFerry && leg-- === 0);
}

export function sailFerry(world: WiredWorld): void {
  const { data, ferry } = world;
  const crossing = ferry?.crossings[data.network.crossing];
  if (!crossing || data.nightTicks < crossing.seconds * TICKS_PER_SECOND) return;
  const marker = markerWanted(world);
  if (marker && data.nightTicks < crossing.untilSeconds * TICKS_PER_SECOND) {
    if (marker.lit > 0) data.network.sailedTicks += world.stepTicks;
    return;
  }
  data.network.crossing++;
  data.network.sailedTicks = 0;
  if (marker) loseDistrict(world, { cause: 'ferry' });
  else world.emit({ type: 'ferryHome' });
}
