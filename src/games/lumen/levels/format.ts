import * as v from 'valibot';
import { distanceSquared, type Point } from '../../../sim/geometry/Route';
import { pickContent } from '../../../sim/levels/content';
import { LEVEL_FIELDS, type LevelFormat } from '../../../sim/levels/level';
import { overridesFor, withOverrides } from '../../../sim/levels/overrides';
import type { Problem } from '../../../sim/levels/Problem';
import { listOf } from '../../../sim/levels/schemas';
import { t } from '../../../sim/text';
import { GULLHAVEN } from '../content/towns';
import { FIXTURES, SHADOWS, TUNING } from '../content/tuning';
import {
  coordinate,
  isMirror,
  nightFields,
  setupProblems,
  setupSchema,
  townSchema,
  type LumenSetup,
} from '../rules/setup';
import { arrivalsSchema, kindsIn, planArrivals } from './arrivals';
import { curveThrough } from './curve';

/** Sockets any closer could not be told apart by a finger. */
const SOCKET_GAP_PACES = 0.5;

/** The view frames the road, and this much beyond it. */
const VERGE_PACES = 1;

const pair = v.strictTuple([coordinate, coordinate]);

const levelSchema = v.strictObject({
  ...LEVEL_FIELDS,
  ...nightFields,
  /** The road is a smooth curve through its points. */
  town: v.strictObject({
    name: townSchema.entries.name,
    road: listOf(pair, 2, 50),
    sockets: listOf(pair, 1, 12),
  }),
  arrivals: arrivalsSchema,
});
export type LumenLevel = v.InferOutput<typeof levelSchema>;

function resolve({ night, dawnSeconds, town, gifts, arrivals, tuning }: LumenLevel, seed: number): object {
  const content = {
    fixtures: pickContent(
      FIXTURES,
      gifts.map(({ kind }) => kind),
      overridesFor(tuning, 'fixtures'),
    ),
    shadows: pickContent(SHADOWS, kindsIn(arrivals), overridesFor(tuning, 'shadows')),
  };
  return {
    night,
    dawnSeconds,
    town: {
      name: town.name,
      road: curveThrough(town.road),
      sockets: town.sockets.map(([x, y]) => ({ x, y })),
    },
    gifts,
    arrivals: planArrivals(arrivals, dawnSeconds, seed),
    tuning: withOverrides({ ...TUNING, ...content }, tuning),
  };
}

function isInView({ x, y }: Point): boolean {
  return [x, y].every((value, axis) => {
    const road = GULLHAVEN.road.map((point) => point[axis] as number);
    return value >= Math.min(...road) - VERGE_PACES && value <= Math.max(...road) + VERGE_PACES;
  });
}

function levelProblems({ town: { sockets }, gifts, tuning }: LumenSetup, { town }: LumenLevel): Problem[] {
  const fixtures = gifts.filter(({ kind }) => kind !== 'slot');
  const crowded = sockets.flatMap((place, index) =>
    sockets
      .slice(0, index)
      .some((other) => distanceSquared(place, other) < SOCKET_GAP_PACES * SOCKET_GAP_PACES)
      ? [{ path: `town.sockets.${index}`, message: t('It is on top of another socket'), place }]
      : [],
  );
  const canLight = fixtures.length < gifts.length && fixtures.some(({ kind }) => !isMirror(tuning, kind));
  return [
    ...(town.road.join() === GULLHAVEN.road.join()
      ? []
      : [{ path: 'town.road', message: t('The road is painted into the town, so it cannot be moved') }]),
    ...sockets.flatMap((place, index) =>
      isInView(place)
        ? []
        : [{ path: `town.sockets.${index}`, message: t('It is too far from the road to be seen'), place }],
    ),
    ...crowded,
    ...(canLight ? [] : [{ path: 'gifts', message: t('The player needs a light and a slot of power') }]),
    ...(fixtures.length > sockets.length
      ? [{ path: 'gifts', message: t('There are more fixtures than sockets') }]
      : []),
  ];
}

export const LEVEL_FORMAT: LevelFormat<LumenSetup, LumenLevel> = {
  levelSchema,
  setupSchema,
  resolve,
  setupProblems,
  levelProblems,
};
