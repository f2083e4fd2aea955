import * as v from 'valibot';
import { contentSchema, type Content } from '../../../sim/levels/content';
import { originSchema } from '../../../sim/levels/level';
import { idSchema, listOf, numberIn, seedSchema, wholeIn } from '../../../sim/levels/schemas';
import { t } from '../../../sim/text';

/** The pictures that the view has. */
// prettier-ignore
export const FIXTURE_LOOKS = [
  'lamp', 'beacon', 'prism', 'mirror', 'sodium', 'lantern', 'searchlight', 'hospital', 'marker', 'lighthouse',
] as const;
export type FixtureLook = (typeof FIXTURE_LOOKS)[number];

export const SHADOW_LOOKS = [
  'wisp',
  'walker',
  'hulk',
  'giant',
  'snuffer',
  'moth',
  'splitter',
  'shard',
] as const;
export type ShadowLook = (typeof SHADOW_LOOKS)[number];

export const TOWN_NAMES = ['gullhaven', 'quay', 'stairfoot', 'saltmere', 'orla', 'ferryden', 'cape'] as const;
export type TownName = (typeof TOWN_NAMES)[number];

export const MOST_SLOTS = 3;
export const MOST_SOCKETS = 16;
/** Each has a digit key. */
export const MOST_BOXES = 9;
export const MOST_CABLES = 16;

export const seconds = numberIn(0, 3600);
/** Three values: for a fixture with one, two and three power slots. */
const bySlots = (max: number): v.GenericSchema<number[]> => listOf(numberIn(0, max), MOST_SLOTS, MOST_SLOTS);

const fixtureFields = {
  available: v.boolean(),
  /**
   * A round pool at its foot, a beam along the road, three spots on the road, a neighbour's light reflected, one spot
   * that follows a shadow, or no light on the road at all.
   */
  light: v.picklist(['pool', 'beam', 'spots', 'reflected', 'tracking', 'none']),
  /** A beam's radius is half its width. */
  radius: bySlots(20),
  /** Damage a second. */
  burn: bySlots(1000),
  /** The share of their speed that shadows lose in its light. Only the strongest slow counts. */
  slow: v.optional(numberIn(0, 0.9)),
  /** How far a tracking spot can go from its fixture, and how fast it moves. */
  tracking: v.optional(v.object({ reachPaces: numberIn(0, 20), pacesPerSecond: numberIn(0.1, 100) })),
  /** It works for `seconds` with no power, and fills in `fillSeconds` on full power. If a vital one runs out, a district is lost. */
  battery: v.optional(
    v.object({ seconds: numberIn(1, 3600), fillSeconds: numberIn(0.1, 3600), vital: v.boolean() }),
  ),
  /** On a network it takes exactly this many slots or none, and then works as other fixtures do on three. */
  fixedSlots: v.optional(wholeIn(1, 12)),
  /** In place of the usual warm-up. */
  warmUpSeconds: v.optional(seconds),
  /** The ferry sails by these, in the order that they stand. */
  guidesFerry: v.optional(v.boolean()),
};
const shadowFields = {
  health: numberIn(0.01, 10_000),
  pacesPerSecond: numberIn(0.05, 20),
  /** Other shadows fall in behind it, and within this distance no light reaches them. */
  shadePaces: v.optional(numberIn(0, 20)),
  /** It cuts each cable that it passes under, for this long. */
  cutSeconds: v.optional(seconds),
  /** It flies unharmed to the brightest fixture, and dies putting that out for this long. */
  smotherSeconds: v.optional(seconds),
  /** In light that burns this much a second, it becomes `count` unhurt shadows of another kind. */
  splits: v.optional(v.object({ burn: numberIn(0.01, 1000), into: idSchema, count: wholeIn(1, 8) })),
};

export const RELEASED_FIXTURES = {
  lamp: { light: 'pool' },
  beacon: { light: 'beam' },
  prism: { light: 'spots' },
  mirror: { light: 'reflected' },
};
export const RELEASED_SHADOWS = { wisp: {}, walker: {}, hulk: {} };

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
  flash: v.object({
    shadows: numberIn(0.1, 1000),
    pacesPerSecond: numberIn(1, 1000),
    chargeAtDusk: v.optional(numberIn(0, 1)),
  }),
  /** At a fork, a shadow compares the light on this much of each road. With none to see, it takes the first. */
  forkPaces: v.optional(numberIn(0, 20)),
  /** For `seconds` a branch burns `burn` times as hard as on three slots. Then its cable is down for `tripSeconds`. */
  overload: v.optional(v.object({ seconds, burn: numberIn(1, 100), tripSeconds: seconds })),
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

const roadSchema = listOf(point, 2, 200);
export const roadIndex = wholeIn(0, 12);
export const socketIndex = wholeIn(0, MOST_SOCKETS - 1);
const boxIndex = wholeIn(0, MOST_BOXES - 1);

export const wiringFields = {
  /** Each runs from a box, or else from the substation, and carries `slots` either way. One with a `cost` has to be laid. */
  cables: listOf(
    v.strictObject({
      from: v.optional(boxIndex),
      to: boxIndex,
      slots: wholeIn(1, 12),
      cost: v.optional(wholeIn(1, 9)),
    }),
    1,
    MOST_CABLES,
  ),
  /** The fixtures that are there at dusk, and cannot be moved. */
  standing: listOf(v.strictObject({ kind: idSchema, socket: socketIndex }), 0, MOST_SOCKETS),
};

const wiringSchema = v.object({
  substation: point,
  /** Each junction box has a breaker for its own sockets. Power passes through it to other boxes regardless. */
  boxes: listOf(v.object({ ...point.entries, sockets: listOf(socketIndex, 0, MOST_SOCKETS) }), 1, MOST_BOXES),
  ...wiringFields,
});

export const townSchema = v.object({
  /** Selects the background painting. The rules never read it. */
  name: v.picklist(TOWN_NAMES),
  /** Road 0. A road leads on to those that begin where it ends, or else to the substation. */
  road: roadSchema,
  /** Roads 1 and up. */
  moreRoads: v.optional(listOf(roadSchema, 0, 12)),
  /** The road that the tide covers. */
  tidalRoad: v.optional(roadIndex),
  sockets: listOf(point, 1, MOST_SOCKETS),
  /** Without it, the player moves single slots from fixture to fixture. */
  wiring: v.optional(wiringSchema),
});

function inOrder<Item extends { seconds: number }>(): v.CheckAction<Item[], () => string> {
  return v.check(
    (items: Item[]) => items.every((item, index) => item.seconds >= (items[index - 1]?.seconds ?? 0)),
    () => t('They are out of order'),
  );
}

const periods = v.pipe(
  listOf(v.strictObject({ seconds, untilSeconds: seconds }), 0, 20),
  v.check(
    (items) =>
      items.every(
        (item, index) =>
          item.untilSeconds > item.seconds && item.seconds >= (items[index - 1]?.untilSeconds ?? 0),
      ),
    () => t('They are out of order'),
  ),
);

export const nightFields = {
  /** Which night of its town it is. The rules never read it. */
  night: wholeIn(1, 999),
  dawnSeconds: numberIn(1, 3600),
  /** Each is a kind of fixture, or `slot` for a slot of power. */
  gifts: v.pipe(listOf(v.object({ seconds, kind: idSchema }), 0, 24), inOrder()),
  /** For a town with wiring: the substation's power, the lengths of cable to lay, and the overloads allowed. */
  supply: v.optional(
    v.strictObject({ slots: wholeIn(1, 12), spareCable: wholeIn(0, 20), fuses: wholeIn(0, 9) }),
  ),
  /** When the tidal road is under water. */
  tides: v.optional(periods),
  /** A crossing needs each marker lit for `legSeconds`, in turn. One that is not finished in time costs a district. */
  ferry: v.optional(v.strictObject({ legSeconds: numberIn(0.1, 3600), crossings: periods })),
};

export const setupSchema = v.pipe(
  v.object({
    origin: v.optional(originSchema),
    seed: seedSchema,
    ...nightFields,
    town: townSchema,
    arrivals: v.pipe(
      listOf(
        v.object({ seconds, kind: idSchema, toughness: numberIn(0.01, 100), road: v.optional(roadIndex) }),
        0,
        5000,
      ),
      inOrder(),
    ),
    tuning: tuningSchema,
  }),
  v.transform((setup) => ({ ...setup, origin: setup.origin ?? { id: String(setup.night), revision: 1 } })),
);

export type Town = v.InferOutput<typeof townSchema>;
export type Wiring = v.InferOutput<typeof wiringSchema>;
export type Cable = Wiring['cables'][number];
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

function withFields<Type>(table: Content<Type>, fields: object): Content<Type> {
  const entries = Object.entries(table).map(([id, type]): [string, Type] => {
    const every = ['order', 'look', 'name', ...Object.keys(fields)].map((key) => [
      key,
      type[key as keyof Type],
    ]);
    return [id, Object.fromEntries(every) as Type];
  });
  return Object.fromEntries(entries);
}

/** The same tuning, with each trait that a kind lacks spelled out as undefined. Kinds of one shape are much quicker to read. */
export function withEveryTrait(tuning: Tuning): Tuning {
  return {
    ...tuning,
    fixtures: withFields(tuning.fixtures, fixtureFields),
    shadows: withFields(tuning.shadows, shadowFields),
  };
}
