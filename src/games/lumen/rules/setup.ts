import * as v from 'valibot';
import { numberIn, seedSchema, tableOf, wholeIn } from '../../../sim/levels/schemas';
import { Random } from '../../../sim/state/Random';
import { GULLHAVEN, townSchema } from '../levels/town';

export const FIXTURE_KINDS = ['lamp', 'beacon', 'prism', 'mirror'] as const;
export type FixtureKind = (typeof FIXTURE_KINDS)[number];

const SHADOW_KINDS = ['wisp', 'walker', 'hulk'] as const;
export type ShadowKind = (typeof SHADOW_KINDS)[number];

export const NIGHTS = [1, 2, 3, 4, 5];
export const MOST_SLOTS = 3;

const seconds = numberIn(0, 3600);
/** Three values: for a fixture with one, two and three power slots. */
const bySlots = (max: number): v.GenericSchema<number[]> =>
  v.pipe(v.array(numberIn(0, max)), v.length(MOST_SLOTS));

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
  /** `burn` is damage a second. A beam's radius is half its width. */
  fixtures: tableOf(
    FIXTURE_KINDS,
    v.object({ available: v.boolean(), radius: bySlots(10), burn: bySlots(1000) }),
  ),
  shadows: tableOf(
    SHADOW_KINDS,
    v.object({ health: numberIn(0.01, 10_000), pacesPerSecond: numberIn(0.05, 20) }),
  ),
});

const inOrder = <Item extends { seconds: number }>(items: Item[]): boolean =>
  items.every((item, index) => item.seconds >= (items[index - 1]?.seconds ?? 0));

export const setupSchema = v.object({
  seed: seedSchema,
  /** A label for the player's records. The rules never read it. */
  night: wholeIn(1, NIGHTS.length),
  dawnSeconds: numberIn(1, 3600),
  town: townSchema,
  gifts: v.pipe(
    v.array(v.object({ seconds, kind: v.picklist([...FIXTURE_KINDS, 'slot']) })),
    v.maxLength(24),
    v.check(inOrder, 'They are out of order'),
  ),
  arrivals: v.pipe(
    v.array(v.object({ seconds, kind: v.picklist(SHADOW_KINDS), toughness: numberIn(0.01, 100) })),
    v.maxLength(5000),
    v.check(inOrder, 'They are out of order'),
  ),
  tuning: tuningSchema,
});

export type Tuning = v.InferOutput<typeof tuningSchema>;
export type LumenSetup = v.InferOutput<typeof setupSchema>;

const TUNING: Omit<Tuning, 'toughness'> = {
  districts: 4,
  graceSeconds: 5,
  warmUpSeconds: 1.5,
  refitSeconds: 4,
  recovery: { delaySeconds: 1, share: 0.05 },
  flash: { shadows: 34, pacesPerSecond: 22 },
  beamLength: [3, 3.8, 4.6],
  prismSpacing: 2,
  neighbourPaces: 3.2,
  fixtures: {
    lamp: { available: true, radius: [1.35, 1.65, 1.9], burn: [0.9, 1.5, 2.2] },
    beacon: { available: true, radius: [0.5, 0.62, 0.74], burn: [0.9, 1.6, 2.4] },
    prism: { available: true, radius: [0.6, 0.76, 0.92], burn: [0.8, 1.45, 2.2] },
    mirror: { available: true, radius: [0.75, 0.9, 1.05], burn: [0.5, 0.8, 1.2] },
  },
  shadows: {
    wisp: { health: 3, pacesPerSecond: 1.35 },
    walker: { health: 8.5, pacesPerSecond: 0.85 },
    hulk: { health: 19, pacesPerSecond: 0.6 },
  },
};

// prettier-ignore
const GIFTS = ([
  [0, 'lamp'], [0, 'slot'], [0, 'slot'], [14, 'lamp'], [32, 'beacon'], [38, 'slot'], [55, 'prism'], [62, 'slot'],
  [80, 'mirror'], [90, 'slot'], [110, 'lamp'], [140, 'beacon'], [175, 'mirror'],
] as const).map(([seconds, kind]) => ({ seconds, kind }));

const DAWN_SECONDS = 300;
const TOUGHNESS = { firstNight: 1.765, perNight: 0.06 };
const PACKS: Record<ShadowKind, { fewest: number; most: number; gapSeconds: number }> = {
  wisp: { fewest: 4, most: 7, gapSeconds: 0.3 },
  walker: { fewest: 3, most: 5, gapSeconds: 0.55 },
  hulk: { fewest: 1, most: 2, gapSeconds: 1.2 },
};

/** The first two packs are a tutorial: one lamp kills the first but not the second. Later packs depend on the seed. */
function planArrivals(seed: number): LumenSetup['arrivals'] {
  const random = new Random(seed, 'course');
  const arrivals: LumenSetup['arrivals'] = [];
  const round = (value: number): number => Math.round(value * 20) / 20;
  function pack(start: number, kind: ShadowKind, count: number, toughness: number): void {
    for (let index = 0; index < count; index++)
      arrivals.push({
        seconds: round(start + index * PACKS[kind].gapSeconds),
        kind,
        toughness: round(toughness),
      });
  }
  pack(2, 'walker', 2, 0.12);
  pack(18, 'walker', 3, 0.42);
  let kinds: ShadowKind[] = [];
  for (
    let start = 40;
    start < DAWN_SECONDS - 22;
    start += random.between(0.75, 1.25) * (23 - (5 * start) / DAWN_SECONDS)
  ) {
    if (kinds.length === 0) kinds = random.shuffled([...SHADOW_KINDS]);
    const kind = kinds.pop() ?? 'walker';
    pack(
      start,
      kind,
      random.integer(PACKS[kind].fewest, PACKS[kind].most),
      (0.8 + ((1.8 * Math.min(start, 230)) / DAWN_SECONDS) * 1.3) * random.between(0.9, 1.1),
    );
  }
  return arrivals;
}

export function createSetup(night: number, seed: number): LumenSetup {
  const tuning = { ...TUNING, toughness: TOUGHNESS.firstNight * (1 + TOUGHNESS.perNight * (night - 1)) };
  return {
    seed,
    night,
    dawnSeconds: DAWN_SECONDS,
    town: GULLHAVEN,
    gifts: GIFTS,
    arrivals: planArrivals(seed),
    tuning,
  };
}
