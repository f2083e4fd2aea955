import * as v from 'valibot';
import type { Point } from '../../../sim/geometry/Route';
import { LEVEL_FIELDS, type LevelFormat } from '../../../sim/levels/level';
import { withOverrides } from '../../../sim/levels/overrides';
import { listOf } from '../../../sim/levels/schemas';
import { TOWNS, type Pair } from '../content/towns';
import { NETWORK_TUNING, TUNING } from '../content/tuning';
import { setupProblems } from '../rules/problems';
import {
  coordinate,
  MOST_BOXES,
  MOST_SOCKETS,
  nightFields,
  setupSchema,
  socketIndex,
  townSchema,
  wiringFields,
  type LumenSetup,
  type Town,
} from '../rules/setup';
import { arrivalsSchema, planArrivals } from './arrivals';
import { curveThrough } from './curve';
import { fixturesOf, shadowsOf } from './kinds';
import { levelProblems } from './problems';

const pair = v.strictTuple([coordinate, coordinate]);

const levelSchema = v.strictObject({
  ...LEVEL_FIELDS,
  ...nightFields,
  town: v.strictObject({
    name: townSchema.entries.name,
    /** The roads are the town's own. If this is given, it must be the first of them. */
    road: v.optional(listOf(pair, 2, 50)),
    sockets: listOf(pair, 1, MOST_SOCKETS),
    wiring: v.optional(
      v.strictObject({
        boxes: listOf(
          v.strictObject({ at: pair, sockets: listOf(socketIndex, 0, MOST_SOCKETS) }),
          1,
          MOST_BOXES,
        ),
        ...wiringFields,
      }),
    ),
  }),
  arrivals: arrivalsSchema,
});
export type LumenLevel = v.InferOutput<typeof levelSchema>;

const toPoint = ([x, y]: Pair): Point => ({ x, y });

function resolveTown({ name, sockets, wiring }: LumenLevel['town']): Town {
  const { roads, substation, tidalRoad } = TOWNS[name];
  const [first, ...moreRoads] = roads.map(curveThrough);
  return {
    name,
    road: first as Point[],
    ...(moreRoads.length > 0 && { moreRoads }),
    ...(tidalRoad !== undefined && { tidalRoad }),
    sockets: sockets.map(toPoint),
    ...(wiring && {
      wiring: {
        ...wiring,
        substation: toPoint(substation),
        boxes: wiring.boxes.map(({ at, sockets }) => ({ ...toPoint(at), sockets })),
      },
    }),
  };
}

function resolve(level: LumenLevel, seed: number): object {
  const { night, dawnSeconds, town, gifts, supply, tides, ferry, arrivals, tuning } = level;
  const standard = {
    ...TUNING,
    ...(town.wiring && NETWORK_TUNING),
    fixtures: fixturesOf(level),
    shadows: shadowsOf(level),
  };
  return {
    night,
    dawnSeconds,
    town: resolveTown(town),
    gifts,
    ...(supply && { supply }),
    ...(tides && { tides }),
    ...(ferry && { ferry }),
    arrivals: planArrivals(arrivals, dawnSeconds, seed),
    tuning: withOverrides(standard, tuning),
  };
}

export const LEVEL_FORMAT: LevelFormat<LumenSetup, LumenLevel> = {
  levelSchema,
  setupSchema,
  resolve,
  setupProblems,
  levelProblems,
};
