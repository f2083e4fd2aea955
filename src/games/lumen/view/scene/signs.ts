import { clamp } from '../../../../render/motion';
import { Route, type Point } from '../../../../sim/geometry/Route';
import { toSeconds, toTicks } from '../../../../sim/state/ticks';
import { TOWNS } from '../../content/towns';
import { curveThrough } from '../../levels/curve';
import { markersOf, markerWanted } from '../../rules/duties';
import { shadowType, type TownName } from '../../rules/setup';
import { wayFrom } from '../../rules/shadows';
import type { WiredWorld } from '../../rules/World';
import { SIGN_CELLS } from '../art/atlases';
import { SHADOW_ART } from '../art/shadowArt';
import { MOST_LAMPS_SHOWN, type Forecast } from '../forecast';
import { COLORS, type Batches } from './Batches';
import { addFigure } from './Figures';
import { addShadowSprite } from './shadows';

/** The ring round the next pack fills over this long. */
const COUNTDOWN_SECONDS = 15;
const ARROW_PACES = [0.55, 1, 1.45];
/** The flats begin to fill this long before the causeway is covered, and drain for as long after. */
const TIDE_TURN_SECONDS = 8;
/** The shader's tide: the causeway goes under between the last two. */
const TIDE = { low: 0, lapping: 0.74, high: 1 };

/** Arrows on the road that shadows would take from each fork just now. */
export function drawForks(batches: Batches, world: WiredWorld): void {
  const { roads } = world;
  for (const fork of roads.all) {
    if (fork.next.length < 2) continue;
    const road = wayFrom(world, fork);
    for (const distance of ARROW_PACES) {
      const [from, to] = [-0.26, 0.26].map((step) =>
        batches.toPicture(roads.locate({ road, distance: distance + step })),
      ) as [Point, Point];
      batches.add(batches.hazes, (from.x + to.x) / 2, (from.y + to.y) / 2, 0.36).tint(COLORS.black, 0.55);
      batches.addBetween(batches.signs, from, to, 0.26).tint(COLORS.lilac, SIGN_CELLS.indexOf('arrow'));
    }
  }
}

/** At each entrance: its letter, and the next pack to come there, in a ring that fills as it nears. */
export function drawEntrances(
  batches: Batches,
  { data, roads, tuning }: WiredWorld,
  { packs, entrances }: Forecast,
): void {
  const now = toSeconds(data.nightTicks);
  for (const { road, letter } of entrances) {
    const mouth = batches.toPicture(roads.locate({ road, distance: 0 }));
    const [x, y] =
      batches.composition.shape === 'wide' ? [mouth.x - 0.55, mouth.y - 0.2] : [mouth.x, mouth.y - 0.62];
    const pack = packs.find((candidate) => candidate.road === road && candidate.seconds > now);
    if (!pack) continue;
    const { look } = shadowType(tuning, pack.kind);
    const side = x > 0 ? -1 : 1;
    batches.add(batches.sockets, x, y, 0.48).tint(COLORS.moon.scale(0.42), 1);
    addShadowSprite(batches, look, x, y + 0.32, 0.78 / SHADOW_ART[look].paces);
    batches
      .add(batches.rings, x, y, 0.58)
      .tint(COLORS.lilac, clamp(1 - (pack.seconds - now) / COUNTDOWN_SECONDS, 0, 1));
    batches.addBeads(
      x,
      y + 0.52,
      Math.min(MOST_LAMPS_SHOWN, pack.lamps),
      MOST_LAMPS_SHOWN,
      COLORS.lilac,
      COLORS.black,
      0.06,
    );
    const label = [...(entrances.length > 1 ? letter : ''), ...`×${pack.count}`];
    // The label keeps off the road, which leaves a wide picture's badge to the right and an upright one's downward.
    const [middle, line] =
      batches.composition.shape === 'wide'
        ? [x, y - 0.74]
        : [x + side * (0.62 + 0.125 * label.length), y - 0.1];
    batches.add(batches.hazes, middle, line, 0.75, 0.42).tint(COLORS.black, 0.9);
    for (const [index, sign] of label.entries())
      batches.addSign(sign, middle + (index - (label.length - 1) / 2) * 0.25, line, 0.19, COLORS.white);
  }
}

export function tideLevel({ tides = [], data }: WiredWorld): number {
  const now = toSeconds(data.nightTicks);
  const away = Math.min(
    ...tides.map(({ seconds, untilSeconds }) => Math.max(seconds - now, now - untilSeconds)),
  );
  if (away <= 0) return Math.min(TIDE.high, TIDE.lapping - away);
  return TIDE.lapping * clamp(1 - away / TIDE_TURN_SECONDS, TIDE.low, 1);
}

const lanes = new Map<TownName, Route>();

/** The ferry, and round the marker that it needs a ring that empties as its time runs out. */
export function drawFerry(batches: Batches, world: WiredWorld, tick: number): void {
  const { data, ferry, town, optics } = world;
  const [marker, crossing, points] = [
    markerWanted(world),
    ferry?.crossings[data.network.crossing],
    TOWNS[town.name].lane,
  ];
  if (!ferry || !marker || !crossing || !points) return;
  const lane = lanes.get(town.name) ?? new Route(curveThrough(points));
  lanes.set(town.name, lane);
  const share = data.network.sailedTicks / toTicks(ferry.legSeconds * markersOf(world).length);
  const { x, y } = batches.toPicture(lane.locate(share * lane.length, { x: 0, y: 0 }));
  const post = batches.toPicture(optics.socket(marker.socket));
  const timeLeft =
    (crossing.untilSeconds - toSeconds(data.nightTicks)) / (crossing.untilSeconds - crossing.seconds);
  batches.add(batches.hazes, x, y, 1, 0.3).tint(marker.lit > 0 ? COLORS.moon : COLORS.black, 0.6);
  addFigure(
    batches,
    'ferry',
    { x, y: y + 0.03 * Math.sin(tick / 20) },
    batches.composition.shape === 'wide' ? 1 : -1,
    0,
    1,
  );
  const lamp = { x: post.x, y: post.y - 0.9 };
  batches.add(batches.hazes, lamp.x, lamp.y, 0.9).tint(COLORS.black, marker.lit > 0 ? 0 : 0.7);
  batches
    .add(batches.rings, lamp.x, lamp.y, 0.62)
    .tint(timeLeft < 0.3 ? COLORS.alarm : COLORS.charge, timeLeft);
  if (marker.lit > 0) batches.addRay(lamp, { x, y: y - 0.3 }, 0.2, COLORS.green, 0.7);
}
