import { distanceSquared, type Point } from '../../../sim/geometry/Route';
import { TICKS_PER_SECOND, toTicks } from '../../../sim/state/ticks';
import { breakCable } from './breakers';
import type { Fixture, Shadow } from './model';
import { covers, type Pool } from './Optics';
import type { Road } from './Roads';
import { fixtureType, shadowType, type ShadowType } from './setup';
import { floodedRoad } from './tide';
import { isWired, type World } from './World';

/** Shadows fall in behind a giant over this much of its shade, so that they do not all stand on one spot. */
const FILE = { nearest: 0.45, apart: 0.1, places: 5 };
const SHARD_GAP_PACES = 0.25;
/** Light that differs by less than this share looks the same from a fork. */
const SAME_GLARE = 0.9;

export function addShadow(
  world: World,
  id: number,
  kind: string,
  toughness: number,
  road: number | undefined,
): Shadow {
  const { data, tuning, roads } = world;
  const type = shadowType(tuning, kind);
  const health = type.health * toughness * tuning.toughness;
  const pacesPerTick = type.pacesPerSecond / TICKS_PER_SECOND;
  const shadow: Shadow = { id, kind, distance: 0, pacesPerTick, health, fullHealth: health, litTick: -1000 };
  if (roads.all.length > 1) shadow.road = road ?? 0;
  if (type.smotherSeconds !== undefined) shadow.at = roads.locate(shadow);
  data.shadows.push(shadow);
  return shadow;
}

/** The road that a shadow at the end of this one would take now: the darkest that is dry, or else the first. */
export function wayFrom(world: World, { next }: Road): number {
  const { glare } = world.lighting.field;
  const flooded = floodedRoad(world);
  let way = next[0] as number;
  for (const other of next)
    if (
      way === flooded ||
      (other !== flooded && (glare[other] as number) < SAME_GLARE * (glare[way] as number))
    )
      way = other;
  return way;
}

/** How far ahead of a shadow another is, if it is on the same road or the next. */
function gapTo({ roads }: World, shadow: Shadow, other: Shadow): number {
  if (other.road === shadow.road) return other.distance - shadow.distance;
  const { next, route } = roads.under(shadow);
  return next.includes(other.road ?? 0) ? route.length - shadow.distance + other.distance : Infinity;
}

/** The shadow in whose shade this one walks, if any. */
export function shadeOver(world: World, shadow: Shadow, giants: readonly Shadow[]): Shadow | undefined {
  for (const giant of giants) {
    const gap = gapTo(world, shadow, giant);
    if (gap > 0 && gap <= (shadowType(world.tuning, giant.kind).shadePaces ?? 0) && !giants.includes(shadow))
      return giant;
  }
  return undefined;
}

export function giantsIn({ data, tuning }: World): Shadow[] {
  return data.shadows.filter(({ kind }) => shadowType(tuning, kind).shadePaces);
}

/** Moves every shadow, and burns or heals it. `spots` are the pools of the tracking lights. */
export function walkAndBurn(world: World, giants: readonly Shadow[], spots: readonly Pool[]): void {
  const { data, roads, tuning } = world;
  const wasCharged = data.flashCharge === 1;
  // A shadow that splits adds its shards to the end of the list, and they first move on the next tick.
  for (let index = 0, count = data.shadows.length; index < count; index++) {
    const shadow = data.shadows[index] as Shadow;
    const type = shadowType(tuning, shadow.kind);
    if (shadow.at) {
      fly(world, shadow, shadow.at, type);
      continue;
    }
    const giant = shadeOver(world, shadow, giants);
    walk(world, shadow, type, giant);
    const sample = roads.sampleAt(shadow);
    let rate = giant ? 0 : (world.lighting.field.burn[sample] as number);
    for (const spot of spots) if (!giant && covers(spot, roads.samples[sample] as Point)) rate += spot.burn;
    if (type.splits && rate >= type.splits.burn) split(world, shadow, type, type.splits);
    else burnOrHeal(world, shadow, rate);
  }
  if (data.flashCharge === 1 && !wasCharged) world.emit({ type: 'charged' });
}

function walk(world: World, shadow: Shadow, { cutSeconds }: ShadowType, giant: Shadow | undefined): void {
  const { roads, stepTicks } = world;
  const slow = world.lighting.field.slow?.[roads.sampleAt(shadow)] ?? 0;
  let paces = shadow.pacesPerTick * (1 - slow) * stepTicks;
  if (giant) {
    const shade = shadowType(world.tuning, giant.kind).shadePaces ?? 0;
    const place = shade * (FILE.nearest + FILE.apart * (shadow.id % FILE.places));
    paces = Math.min(paces, Math.max(0, gapTo(world, shadow, giant) - place));
  }
  let from = shadow.distance;
  shadow.distance += paces;
  for (let road = roads.under(shadow); ; road = roads.under(shadow)) {
    if (cutSeconds) cutCables(world, shadow, from, cutSeconds);
    if (shadow.distance < road.route.length || road.next.length === 0) return;
    shadow.distance -= road.route.length;
    shadow.road = wayFrom(world, road);
    from = 0;
  }
}

function cutCables(world: World, shadow: Shadow, from: number, seconds: number): void {
  if (!isWired(world)) return;
  for (const { distance, cable } of world.network.crossings[shadow.road ?? 0] ?? [])
    if (distance >= from && distance < shadow.distance && world.network.isLaid(world.data.network, cable))
      breakCable(world, cable, seconds, 'cut');
}

function burnOrHeal({ data, tuning, stepTicks }: World, shadow: Shadow, rate: number): void {
  const { recovery, flash } = tuning;
  const lost = Math.min(shadow.health, (rate / TICKS_PER_SECOND) * stepTicks);
  if (lost > 0) {
    shadow.health -= lost;
    shadow.litTick = data.tick;
    data.flashCharge = Math.min(1, data.flashCharge + lost / shadow.fullHealth / flash.shadows);
  } else if (data.tick - shadow.litTick > recovery.delaySeconds * TICKS_PER_SECOND) {
    const healed = ((shadow.fullHealth * recovery.share) / TICKS_PER_SECOND) * stepTicks;
    shadow.health = Math.min(shadow.fullHealth, shadow.health + healed);
  }
}

/** The shadow itself becomes the first shard. */
function split(
  world: World,
  shadow: Shadow,
  type: ShadowType,
  { into, count }: NonNullable<ShadowType['splits']>,
): void {
  const { data, tuning, roads } = world;
  const { id, kind, distance } = shadow;
  const toughness = shadow.fullHealth / type.health / tuning.toughness;
  world.emit({ type: 'split', kind, at: roads.locate(shadow) });
  for (let shard = count - 1; shard >= 0; shard--)
    addShadow(world, id + shard / count, into, toughness, shadow.road).distance = Math.max(
      0,
      distance - shard * SHARD_GAP_PACES,
    );
  Object.assign(shadow, data.shadows.pop());
}

/** The fixture that a moth here makes for: the one with the most slots lit, or the nearest of several. */
export function lureFor(
  { data, lighting, optics, tuning }: World,
  from: Readonly<Point>,
): Fixture | undefined {
  let [lure, most, nearest]: [Fixture | undefined, number, number] = [undefined, 0, 0];
  for (const [index, fixture] of data.fixtures.entries()) {
    const brightness = lighting.field.brightness[index] as number;
    const { light, fixedSlots = 0 } = fixtureType(tuning, fixture.kind);
    if (brightness === 0 || light === 'none') continue;
    const [glow, gap] = [
      Math.max(brightness, fixedSlots),
      distanceSquared(from, optics.socket(fixture.socket)),
    ];
    if (glow > most || (glow === most && gap < nearest)) [lure, most, nearest] = [fixture, glow, gap];
  }
  return lure;
}

/** With nothing lit, a moth makes for the substation, and gets in like any other shadow. */
function fly(world: World, moth: Shadow, at: Point, { smotherSeconds = 0 }: ShadowType): void {
  const { data, roads } = world;
  const lure = lureFor(world, at);
  const goal = lure ? world.optics.socket(lure.socket) : (roads.samples.at(-1) as Point);
  if (!moveToward(at, goal, moth.pacesPerTick * world.stepTicks)) return;
  if (!lure) return void (moth.distance = roads.length);
  Object.assign(lure, { refitTick: data.tick + toTicks(smotherSeconds), lit: 0 });
  moth.health = 0;
  world.lighting.update();
  world.emit({ type: 'smothered', socket: lure.socket });
}

/** True once it is there. */
export function moveToward(point: Point, goal: Readonly<Point>, paces: number): boolean {
  const gap = Math.sqrt(distanceSquared(point, goal));
  const share = gap > paces ? paces / gap : 1;
  point.x += (goal.x - point.x) * share;
  point.y += (goal.y - point.y) * share;
  return share === 1;
}
