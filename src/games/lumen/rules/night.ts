import { TICKS_PER_SECOND, toTicks } from '../../../sim/state/ticks';
import type { World } from './model';
import { SAMPLES_PER_PACE } from './Optics';
import { fixtureType, shadowType } from './setup';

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
  const { data, arrivals, tuning } = world;
  for (let next = arrivals[data.arrived]; next && isDue(world, next); next = arrivals[++data.arrived]) {
    const { kind, toughness } = next;
    const health = shadowType(tuning, kind).health * toughness * tuning.toughness;
    const pacesPerTick = shadowType(tuning, kind).pacesPerSecond / TICKS_PER_SECOND;
    data.shadows.push({
      id: data.arrived,
      kind,
      distance: 0,
      pacesPerTick,
      health,
      fullHealth: health,
      litTick: -1000,
    });
    world.emit({ type: 'arrived', kind, distance: 0 });
  }
}

/** `burn` is the damage a second at each sample of the road. */
export function walkAndBurn(world: World, burn: Float64Array): void {
  const { data, tuning } = world;
  const { recovery, flash } = tuning;
  const wasCharged = data.flashCharge === 1;
  for (const shadow of data.shadows) {
    shadow.distance += shadow.pacesPerTick;
    const sample = Math.min(burn.length - 1, Math.floor(shadow.distance * SAMPLES_PER_PACE));
    const lost = Math.min(shadow.health, (burn[sample] as number) / TICKS_PER_SECOND);
    if (lost > 0) {
      shadow.health -= lost;
      shadow.litTick = data.tick;
      data.flashCharge = Math.min(1, data.flashCharge + lost / shadow.fullHealth / flash.shadows);
    } else if (data.tick - shadow.litTick > recovery.delaySeconds * TICKS_PER_SECOND) {
      shadow.health = Math.min(
        shadow.fullHealth,
        shadow.health + (shadow.fullHealth * recovery.share) / TICKS_PER_SECOND,
      );
    }
  }
  if (data.flashCharge === 1 && !wasCharged) world.emit({ type: 'charged' });
}

export function startFlash(world: World): void {
  world.data.flashCharge = 0;
  world.data.flashFront = world.optics.road.length;
  world.emit({ type: 'flashed' });
}

/** The Flash wavefront moves from the substation back up the road, and kills every shadow that it passes. */
export function runFlash({ data, tuning }: World): void {
  if (data.flashFront === 0) return;
  data.flashFront = Math.max(0, data.flashFront - tuning.flash.pacesPerSecond / TICKS_PER_SECOND);
  for (const shadow of data.shadows) if (shadow.distance >= data.flashFront) shadow.health = 0;
}

/** Removes shadows that have died or reached the substation. One that does both on the same tick counts as killed. */
export function removeFinishedShadows(world: World): void {
  const { data, tuning, optics } = world;
  let kept = 0;
  for (const shadow of data.shadows) {
    const { kind, distance, health } = shadow;
    if (health > 0 && distance < optics.road.length) {
      data.shadows[kept++] = shadow;
      continue;
    }
    world.emit({ type: health > 0 ? 'absorbed' : 'burned', kind, distance });
    if (health <= 0) data.burned++;
    else if (data.tick >= data.graceTick && data.districts > 0) {
      data.districts--;
      data.graceTick = data.tick + toTicks(tuning.graceSeconds);
      world.emit({ type: 'districtLost' });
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
