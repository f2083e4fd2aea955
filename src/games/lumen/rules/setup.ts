import * as v from 'valibot';
import { lineProblems } from '../../../sim/geometry/Route';
import { contentSchema, unknownKind } from '../../../sim/levels/content';
import { originSchema } from '../../../sim/levels/level';
import { overLimit } from '../../../sim/levels/limits';
import type { Problem } from '../../../sim/levels/Problem';
import { idSchema, listOf, numberIn, seedSchema, wholeIn } from '../../../sim/levels/schemas';
import { t } from '../../../sim/text';

/** The pictures that the view has. */
export const FIXTURE_LOOKS = ['lamp', 'beacon', 'prism', 'mirror'] as const;
export type FixtureLook = (typeof FIXTURE_LOOKS)[number];

const SHADOW_LOOKS = ['wisp', 'walker', 'hulk'] as const;
export type ShadowLook = (typeof SHADOW_LOOKS)[number];

export const MOST_SLOTS = 3;

export const seconds = numberIn(0, 3600);
/** Three values: for a fixture with one, two and three power slots. */
const bySlots = (max: number): v.GenericSchema<number[]> => listOf(numberIn(0, max), MOST_SLOTS, MOST_SLOTS);

const fixtureFields = {
  available: v.boolean(),
  /** A round pool at its foot, a beam along the road, three spots on the road, or a neighbour's light reflected. */
  light: v.picklist(['pool', 'beam', 'spots', 'reflected']),
  /** A beam's radius is half its width. */
  radius: bySlots(10),
  /** Damage a second. */
  burn: bySlots(1000),
};
const shadowFields = { health: numberIn(0.01, 10_000), pacesPerSecond: numberIn(0.05, 20) };

const RELEASED_FIXTURES = {
  lamp: { light: 'pool' },
  beacon: { light: 'beam' },
  prism: { light: 'spots' },
  mirror: { light: 'reflected' },
};
const RELEASED_SHADOWS = { wisp: {}, walker: {}, hulk: {} };

const tuningSchema = v.object({
  /** Multiplies every shadow's health. */
  toughness: numberIn(0.01, 100),
  districts: wholeIn(1, 100),
  /** After a district is lost, no other can be lost for this long, so a whole pack of shadows costs only one. */
  graceSeconds: seconds,
  warmUpSeconds: seconds,
  /** How long a fixture stays dark after it is moved. */
  refitSeconds: seconds,
  /** After `delaySeconds` out of the light, a shadow regains `share` of its full health each second. */
  recovery: v.object({ delaySeconds: seconds, share: numberIn(0, 10) }),
  /** `shadows` is the damage needed to fill the Flash meter, counted in shadows' full health bars. */
  flash: v.object({ shadows: numberIn(0.1, 1000), pacesPerSecond: numberIn(1, 1000) }),
  beamLength: bySlots(20),
  prismSpacing: numberIn(0, 20),
  /** A mirror can reflect the light of a fixture within this distance. */
  neighbourPaces: numberIn(0, 20),
  fixtures: contentSchema(FIXTURE_LOOKS, fixtureFields, RELEASED_FIXTURES),
  shadows: contentSchema(SHADOW_LOOKS, shadowFields, RELEASED_SHADOWS),
});

// Town coordinates are in paces, Lumen's unit of length. x = 0 is the centre of the painting and y = 0 is its top.
export const coordinate = numberIn(-50, 50);
const point = v.object({ x: coordinate, y: coordinate });

export const townSchema = v.object({
  /** Selects the background painting. The rules never read it. */
  name: v.picklist(['gullhaven']),
  /** From where shadows appear to the substation. */
  road: listOf(point, 2, 200),
  sockets: listOf(point, 1, 12),
});

function inOrder<Item extends { seconds: number }>(): v.CheckAction<Item[], () => string> {
  return v.check(
    (items: Item[]) => items.every((item, index) => item.seconds >= (items[index - 1]?.seconds ?? 0)),
    () => t('They are out of order'),
  );
}

export const nightFields = {
  /** Which night of its town it is. The rules never read it. */
  night: wholeIn(1, 999),
  dawnSeconds: numberIn(1, 3600),
  /** Each is a kind of fixture, or `slot` for a slot of power. */
  gifts: v.pipe(listOf(v.object({ seconds, kind: idSchema }), 0, 24), inOrder()),
};

export const setupSchema = v.pipe(
  v.object({
    origin: v.optional(originSchema),
    seed: seedSchema,
    ...nightFields,
    town: townSchema,
    arrivals: v.pipe(
      listOf(v.object({ seconds, kind: idSchema, toughness: numberIn(0.01, 100) }), 0, 5000),
      inOrder(),
    ),
    tuning: tuningSchema,
  }),
  v.transform((setup) => ({ ...setup, origin: setup.origin ?? { id: String(setup.night), revision: 1 } })),
);

export type Town = v.InferOutput<typeof townSchema>;
export type Tuning = v.InferOutput<typeof tuningSchema>;
export type FixtureType = Tuning['fixtures'][string];
export type ShadowType = Tuning['shadows'][string];
export type LumenSetup = v.InferOutput<typeof setupSchema>;

// A setup that names a kind it does not define is refused, so these always find one.

export function fixtureType({ fixtures }: Tuning, kind: string): FixtureType {
  return fixtures[kind] as FixtureType;
}

export function shadowType({ shadows }: Tuning, kind: string): ShadowType {
  return shadows[kind] as ShadowType;
}

/** It takes no power, and reflects a neighbour. */
export function isMirror(tuning: Tuning, kind: string): boolean {
  return fixtureType(tuning, kind).light === 'reflected';
}

export function setupProblems({ town, gifts, arrivals, tuning }: LumenSetup): Problem[] {
  const shadows = [...new Set(arrivals.map(({ kind }) => kind))];
  return [
    ...lineProblems(town.road, 'town.road'),
    ...overLimit('enemies', arrivals.length, 'arrivals'),
    ...gifts.flatMap(({ kind }, index) =>
      kind === 'slot' ? [] : unknownKind(tuning.fixtures, kind, `gifts.${index}.kind`),
    ),
    ...shadows.flatMap((kind) => unknownKind(tuning.shadows, kind, 'arrivals')),
  ];
}
