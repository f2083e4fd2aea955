import { TICKS_PER_SECOND, toTicks } from '../../../sim/state/ticks';
import type { Loss } from './model';
import { fixtureType } from './setup';
import { addShadow } from './shadows';
import { floodedRoad } from './tide';
import type { World } from './World';

function isDue({ data }: World, entry: { readonly seconds: number }): boolean {
  return entry.seconds * TICKS_PER_SECOND <= data.nightTicks;
}

export function handOutGifts(world: World): void {
  const { data, gifts, tuning } = world;
  for (let gift = gifts[data.giftsGiven]; gift && isDue(world, gift); gift = gifts[++data.giftsGiven]) {
    const { kind } = gift;
    if (kind === 'slot') data.spareSlots++;
    else if (fixtureType(tuning, kind).available) data.crate.push(kind);
    else continue;
    world.emit({ type: 'given', kind });
  }
}

export function spawnDueShadows(world: World): void {
  const { data, arrivals } = world;
  for (let next = arrivals[data.arrived]; next && isDue(world, next); next = arrivals[++data.arrived]) {
    const shadow = addShadow(world, data.arrived, next.kind, next.toughness, next.road);
    world.emit({ type: 'arrived', kind: next.kind, at: world.roads.locate(shadow) });
  }
}

export function startFlash(world: World): void {
  world.data.flashCharge = 0;
  world.data.flashFront = world.roads.length;
  world.emit({ type: 'flashed' });
}

/** The Flash wavefront moves from the substation back up the roads, and kills every shadow that it passes. */
export function runFlash({ data, tuning, roads, stepTicks }: World): void {
  if (data.flashFront === 0) return;
  data.flashFront = Math.max(
    0,
    data.flashFront - (tuning.flash.pacesPerSecond / TICKS_PER_SECOND) * stepTicks,
  );
  for (const shadow of data.shadows) if (roads.progressOf(shadow) >= data.flashFront) shadow.health = 0;
}

export function loseDistrict(world: World, loss: Loss): void {
  const { data } = world;
  if (data.districts === 0) return;
  data.districts--;
  data.network?.losses.push(loss);
  world.emit({ type: 'districtLost', loss });
}

/** Removes shadows that have died, drowned or reached the substation. One that dies at the door counts as killed. */
export function removeFinishedShadows(world: World): void {
  const { data, tuning, roads } = world;
  const flooded = floodedRoad(world);
  let kept = 0;
  for (const shadow of data.shadows) {
    const { kind, distance, health } = shadow;
    const drowned = (shadow.road ?? 0) === flooded && !shadow.at;
    if (health > 0 && !drowned && distance < roads.under(shadow).route.length) {
      data.shadows[kept++] = shadow;
      continue;
    }
    const type = health <= 0 ? 'burned' : drowned ? 'drowned' : 'absorbed';
    world.emit({ type, kind, at: roads.locate(shadow) });
    if (type === 'burned') data.burned++;
    if (type === 'absorbed' && data.tick >= data.graceTick && data.districts > 0) {
      data.graceTick = data.tick + toTicks(tuning.graceSeconds);
      loseDistrict(world, { cause: 'shadow', kind });
    }
  }
  if (kept < data.shadows.length) data.shadows.length = kept;
}

export function endNightIfOver(world: World): void {
  const { data } = world;
  if (data.districts > 0 && data.nightTicks < world.dawnSeconds * TICKS_PER_SECOND) return;
  data.outcome = data.districts > 0 ? 'won' : 'lost';
  world.emit({ type: data.outcome });
}
