import { clamp } from '../../../../render/motion';
import type { Point } from '../../../../sim/geometry/Route';
import type { Frozen } from '../../../../sim/state/GameState';
import type { LumenState } from '../../rules/LumenState';
import type { Shadow } from '../../rules/model';
import { SHADOW_LOOKS, type ShadowLook, shadowType } from '../../rules/setup';
import { lureFor } from '../../rules/shadows';
import { ART_FOOT, ART_GRID } from '../art/fixtureArt';
import { POSES, SHADOW_ART } from '../art/shadowArt';
import { lampsToBurn, MOST_LAMPS_SHOWN } from '../forecast';
import { COLORS, type Batches } from './Batches';

const MOST_EMBERS = 36;
/** Contact shadows and strength beads are left out of a crowd larger than this. */
const MOST_DETAILED = 60;
const FLYING_PACES = 0.5;
/** Shadows walk a little to either side of the road's middle, so that a pack can be counted. */
const STRAY_PACES = 0.16;

const here = { x: 0, y: 0 };

/** Stands a shadow's picture on a point of the picture. A negative `scale` mirrors it. */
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
  const half = (SHADOW_ART[look].paces / 2) * scale;
  const sprite = batches.add(
    batches.shadows,
    x,
    y - Math.abs(half) * (2 * (ART_FOOT.y / ART_GRID) - 1),
    half,
    Math.abs(half),
  );
  batches.setNumbers(
    sprite,
    pose * SHADOW_LOOKS.length + SHADOW_LOOKS.indexOf(look),
    health,
    burning,
    opacity,
  );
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

/** A shadow shrinks and is eaten away as it burns, and fills out again as it recovers. */
export function drawShadows(batches: Batches, state: LumenState, blend: number, opacity: number): void {
  const { data, roads, setup } = state;
  const isDetailed = data.shadows.length <= MOST_DETAILED;
  let embers = 0;
  for (const shadow of data.shadows.toReversed()) {
    const { id, kind, distance, pacesPerTick, health, fullHealth, litTick, at } = shadow;
    const type = shadowType(setup.tuning, kind);
    const { paces, stridePaces } = SHADOW_ART[type.look];
    const { route } = roads.under(shadow);
    const walked = at ? data.tick * pacesPerTick : Math.max(0, distance - pacesPerTick * (1 - blend));
    const foot = batches.toPicture(at ?? route.locate(walked, here));
    const heading = route.headingAt(walked);
    const facing = (batches.composition.shape === 'wide' ? heading.y : heading.x) < -0.15 ? -1 : 1;
    const share = health / fullHealth;
    const size = 0.75 + 0.25 * share;
    const [x, y] = [
      foot.x + STRAY_PACES * Math.sin(id * 2.4),
      foot.y + 0.1 + (STRAY_PACES * Math.cos(id * 2.4)) / 2 - (at ? FLYING_PACES : 0),
    ];
    const seen = opacity * (at || shadow.road ? 1 : clamp(walked / 0.5, 0, 1));
    const pose = Math.floor((POSES * walked) / stridePaces + id * 2) % POSES;
    addShadowSprite(
      batches,
      type.look,
      x,
      y,
      size * facing,
      pose,
      share,
      clamp(1 - (data.tick - litTick) / 12, 0, 1),
      seen,
    );
    if (isDetailed)
      batches.add(batches.hazes, x, foot.y + 0.1, paces * 0.4, paces * 0.18).tint(COLORS.black, 0.65 * seen);
    if (type.shadePaces) drawShade(batches, state, shadow, type.shadePaces, opacity);
    if (at) drawLure(batches, state, at, { x, y: y - 0.5 });
    else if (isDetailed && state.wired && opacity === 1) {
      const lamps = Math.min(MOST_LAMPS_SHOWN, lampsToBurn(health, type));
      batches.addBeads(x, y - paces * size * 0.92, lamps, lamps, COLORS.lilac, COLORS.black, 0.05);
    }
    // A burning shadow gives off embers.
    for (let ember = 0; data.tick - litTick < 3 && ember < 3 && embers++ < MOST_EMBERS; ember++) {
      const age = (data.tick / 34 + ember / 3 + id * 0.37) % 1;
      const emberX = x + 0.3 * paces * Math.sin(ember * 2.4 + id) * (0.4 + age);
      batches.add(batches.glows, emberX, y - paces * (0.3 + 0.9 * age), 0.15).tint(COLORS.ember, 1 - age);
    }
  }
}
