import type { InstanceBatch } from '../../../../render/instancing/InstanceBatch';
import { clamp } from '../../../../render/motion';
import type { Point } from '../../../../sim/geometry/Route';
import { byKind } from '../../../../sim/state/byKind';
import type { Frozen } from '../../../../sim/state/GameState';
import type { LumenState } from '../../rules/LumenState';
import type { Shadow } from '../../rules/model';
import { SHADOW_LOOKS, type ShadowLook, shadowType } from '../../rules/setup';
import { lureFor } from '../../rules/shadows';
import { ART_FOOT, ART_GRID } from '../art/fixtureArt';
import { POSES, SHADOW_ART } from '../art/shadowArt';
import { lampsToBurn, MOST_LAMPS_SHOWN } from '../forecast';
import { COLORS, type Batches } from './Batches';

/** So many shadows at most give off embers. */
const MOST_BURNING = 12;
/** Contact shadows and strength beads are left out of a crowd larger than this. */
const MOST_DETAILED = 60;
const FLYING_PACES = 0.5;
/** Shadows walk a little to either side of the road's middle, so that a pack can be counted. */
const STRAYS = Array.from({ length: 34 }, (_, id) => ({
  x: 0.16 * Math.sin(id * 2.4),
  y: 0.1 + 0.08 * Math.cos(id * 2.4),
}));
const FOOT_BELOW_MIDDLE = 2 * (ART_FOOT.y / ART_GRID) - 1;
const LOOKS = SHADOW_LOOKS.length;
const SPRITES = byKind(SHADOW_LOOKS, (look) => ({ ...SHADOW_ART[look], column: SHADOW_LOOKS.indexOf(look) }));

const here = { x: 0, y: 0 };

/** Stands a sprite of this height on a point of the picture. A negative `scale` mirrors it. */
function stand(batches: Batches, paces: number, { x, y }: Readonly<Point>, scale: number): InstanceBatch {
  const half = (paces / 2) * Math.abs(scale);
  return batches.add(batches.shadows, x, y - half * FOOT_BELOW_MIDDLE, (paces / 2) * scale, half);
}

/** A shadow that is not on the road, as on a sign or in a puff of smoke. */
export function addShadowSprite(
  batches: Batches,
  look: ShadowLook,
  x: number,
  y: number,
  scale: number,
  pose = 1,
  health = 1,
  burning = 0,
  opacity = 1,
): void {
  const { paces, column } = SPRITES[look];
  batches.setNumbers(stand(batches, paces, { x, y }, scale), pose * LOOKS + column, health, burning, opacity);
}

/** A dark cloak on the road behind a giant, as long as its shade. */
function drawShade(
  batches: Batches,
  { roads }: LumenState,
  giant: Frozen<Shadow>,
  paces: number,
  opacity: number,
): void {
  const before = roads.all.findIndex(({ next }) => next.includes(giant.road ?? 0));
  for (let back = 0.2; back < paces; back += 0.35) {
    const distance = giant.distance - back;
    const place =
      distance >= 0 || before < 0
        ? { ...giant, distance }
        : { road: before, distance: (roads.all[before]?.route.length ?? 0) + distance };
    const { x, y } = batches.toPicture(roads.locate(place));
    batches.add(batches.hazes, x, y, 0.7, 0.6).tint(COLORS.slate, 0.8 * opacity);
  }
}

/** A thread from a moth to the fixture that it is making for. */
function drawLure(batches: Batches, state: LumenState, moth: Readonly<Point>, from: Readonly<Point>): void {
  const lure = lureFor(state.world, moth);
  const to = batches.toPicture(
    lure
      ? state.optics.socket(lure.socket)
      : state.roads.locate({ road: state.roads.all.length - 1, distance: Infinity }),
  );
  batches.addRay(from, { x: to.x, y: to.y - FLYING_PACES }, 0.05, COLORS.lilac, 1);
}

/** A burning shadow gives off three embers. */
function drawEmbers(
  batches: Batches,
  { x, y }: Readonly<Point>,
  paces: number,
  id: number,
  tick: number,
): void {
  for (let ember = 0; ember < 3; ember++) {
    const age = (tick / 34 + ember / 3 + id * 0.37) % 1;
    const emberX = x + 0.3 * paces * Math.sin(ember * 2.4 + id) * (0.4 + age);
    batches.add(batches.glows, emberX, y - paces * (0.3 + 0.9 * age), 0.15).tint(COLORS.ember, 1 - age);
  }
}

/** A shadow shrinks and is eaten away as it burns, and fills out again as it recovers. */
export function drawShadows(batches: Batches, state: LumenState, blend: number, opacity: number): void {
  const { data, roads, setup } = state;
  const { shadows, tick } = data;
  const isDetailed = shadows.length <= MOST_DETAILED;
  const isWide = batches.composition.shape === 'wide';
  let burning = 0;
  for (let index = shadows.length - 1; index >= 0; index--) {
    const shadow = shadows[index] as Frozen<Shadow>;
    const { id, distance, pacesPerTick, health, litTick, at } = shadow;
    const type = shadowType(setup.tuning, shadow.kind);
    const sprite = SPRITES[type.look];
    const { paces } = sprite;
    const { route } = roads.under(shadow);
    const walked = at ? tick * pacesPerTick : Math.max(0, distance - pacesPerTick * (1 - blend));
    const foot = batches.toPicture(at ?? route.locate(walked, here));
    const heading = route.headingAt(walked);
    const share = health / shadow.fullHealth;
    const size = 0.75 + 0.25 * share;
    const stray = STRAYS[id % STRAYS.length] as Point;
    const x = (here.x = foot.x + stray.x);
    const y = (here.y = foot.y + stray.y - (at ? FLYING_PACES : 0));
    const seen = at || shadow.road || walked > 0.5 ? opacity : 2 * walked * opacity;
    const pose = Math.floor((POSES * walked) / sprite.stridePaces + id * 2) % POSES;
    const scale = (isWide ? heading.y : heading.x) < -0.15 ? -size : size;
    batches.setNumbers(
      stand(batches, paces, here, scale),
      pose * LOOKS + sprite.column,
      share,
      clamp(1 - (tick - litTick) / 12, 0, 1),
      seen,
    );
    if (tick - litTick < 3 && burning++ < MOST_BURNING) drawEmbers(batches, here, paces, id, tick);
    if (isDetailed)
      batches.add(batches.hazes, x, foot.y + 0.1, paces * 0.4, paces * 0.18).tint(COLORS.black, 0.65 * seen);
    if (type.shadePaces) drawShade(batches, state, shadow, type.shadePaces, opacity);
    if (at) drawLure(batches, state, at, { x, y: y - 0.5 });
    else if (isDetailed && state.wired && opacity === 1) {
      const lamps = Math.min(MOST_LAMPS_SHOWN, lampsToBurn(health, type));
      batches.addBeads(x, y - paces * size * 0.92, lamps, lamps, COLORS.lilac, COLORS.black, 0.05);
    }
  }
}
