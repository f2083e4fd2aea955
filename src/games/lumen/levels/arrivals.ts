import * as v from 'valibot';
import { idSchema, listOf, numberIn, wholeIn } from '../../../sim/levels/schemas';
import { Random } from '../../../sim/state/Random';
import { t } from '../../../sim/text';
import { roadIndex, seconds, type LumenSetup } from '../rules/setup';

const count = wholeIn(1, 50);
const gapSeconds = numberIn(0, 60);
const toughness = numberIn(0.05, 50);
const betweenPacks = numberIn(4, 600);

const packSchema = v.strictObject({
  seconds,
  kind: idSchema,
  count,
  gapSeconds,
  toughness,
  road: v.optional(roadIndex),
});

/** Packs that the seed deals out. The kinds take turns, in a shuffled order. */
const randomPacksSchema = v.strictObject({
  fromSeconds: seconds,
  untilSeconds: seconds,
  /** The mean time between packs, at dusk and at dawn. */
  everySeconds: v.strictTuple([betweenPacks, betweenPacks]),
  /** It grows steadily from dusk until `peakSeconds`. */
  toughness: v.strictObject({ atDusk: toughness, perMinute: numberIn(0, 1), peakSeconds: seconds }),
  kinds: listOf(
    v.pipe(
      v.strictObject({ kind: idSchema, fewest: count, most: count, gapSeconds }),
      v.forward(
        v.check(
          ({ fewest, most }) => fewest <= most,
          () => t('It is less than “fewest”'),
        ),
        ['most'],
      ),
    ),
    1,
    20,
  ),
});

export const arrivalsSchema = v.strictObject({
  packs: listOf(packSchema, 0, 200),
  random: v.optional(randomPacksSchema),
});

export type Pack = v.InferOutput<typeof packSchema>;
type RandomPacks = v.InferOutput<typeof randomPacksSchema>;
type Arrivals = v.InferOutput<typeof arrivalsSchema>;

function dealPacks(plan: RandomPacks, dawnSeconds: number, seed: number): Pack[] {
  const random = new Random(seed, 'course');
  const [atDusk, atDawn] = plan.everySeconds;
  const { toughness } = plan;
  const packs: Pack[] = [];
  let kinds: RandomPacks['kinds'] = [];
  for (let seconds = plan.fromSeconds; seconds < Math.min(plan.untilSeconds, dawnSeconds);) {
    if (kinds.length === 0) kinds = random.shuffled(plan.kinds);
    const { kind, fewest, most, gapSeconds } = kinds.pop() as RandomPacks['kinds'][number];
    const usual = toughness.atDusk + (toughness.perMinute * Math.min(seconds, toughness.peakSeconds)) / 60;
    packs.push({
      seconds,
      kind,
      gapSeconds,
      count: random.integer(fewest, most),
      toughness: usual * random.between(0.9, 1.1),
    });
    seconds += random.between(0.75, 1.25) * (atDusk - ((atDusk - atDawn) * seconds) / dawnSeconds);
  }
  return packs;
}

export function kindsIn({ packs, random }: Arrivals): string[] {
  return [...packs, ...(random?.kinds ?? [])].map(({ kind }) => kind);
}

/** Times and toughness are rounded to twentieths, which keeps a link short. */
export function planArrivals(
  { packs, random }: Arrivals,
  dawnSeconds: number,
  seed: number,
): LumenSetup['arrivals'] {
  const round = (value: number): number => Math.round(value * 20) / 20;
  return [...packs, ...(random ? dealPacks(random, dawnSeconds, seed) : [])]
    .flatMap(({ seconds, kind, count, gapSeconds, toughness, road }) =>
      Array.from({ length: count }, (_, index) => ({
        seconds: round(seconds + index * gapSeconds),
        kind,
        toughness: round(toughness),
        ...(road && { road }),
      })),
    )
    .sort((a, b) => a.seconds - b.seconds);
}
