import { hundredths, type DailyFields, type DailyPlan, type Twist } from '../../../sim/levels/daily';
import type { Random } from '../../../sim/state/Random';
import { msg } from '../../../sim/text';
import type { Pack } from '../levels/arrivals';
import { CAMPAIGN_LEVELS } from '../levels/campaign';
import type { LumenLevel } from '../levels/format';

type Fields = DailyFields<LumenLevel>;

const DAWN_SECONDS = 130;
const LAST_PACK_SECONDS = 104;
/** The nights whose networks are used, and the toughness that suits each. */
const NETWORKS = {
  'quay-2': 1.9,
  'quay-3': 2.3,
  'stairfoot-1': 1.5,
  'stairfoot-2': 2.3,
  'stairfoot-3': 2.0,
  'saltmere-1': 1.9,
  'orla-1': 1.8,
  'saltmere-2': 1.8,
  'cape-2': 2.4,
};
/** Each kind's count, gap in seconds and toughness, for packs of about equal danger. */
const PACKS = [
  ['walker', 4, 0.7, 1],
  ['wisp', 5, 0.3, 1.7],
  ['hulk', 1, 0.6, 0.7],
] as const;

/** Two more packs, on the roads of the third and the sixth. */
function visitsFrom(kind: string, count: number): Twist<Fields>['change'] {
  return ({ arrivals: { packs } }) => {
    const added = packs
      .filter((_, index) => index === 2 || index === 5)
      .map((pack) => ({ ...pack, seconds: pack.seconds - 4, kind, count, toughness: 1 }));
    return { arrivals: { packs: [...packs, ...added].sort((a, b) => a.seconds - b.seconds) } };
  };
}

const TWISTS: readonly Twist<Fields>[] = [
  {
    subject: 'lamps',
    text: msg('Lights take four seconds to warm up.'),
    toughness: 0.84,
    tuning: { warmUpSeconds: 4 },
  },
  {
    subject: 'lamps',
    text: msg('Lamps throw a wide, weak light.'),
    toughness: 0.94,
    tuning: { fixtures: { lamp: { radius: [2, 2.4, 2.8], burn: [0.55, 0.9, 1.3] } } },
  },
  {
    subject: 'power',
    text: msg('The substation has two slots fewer than usual.'),
    toughness: 0.7,
    change: ({ supply }) => ({ supply: { slots: (supply?.slots ?? 0) - 2 } }),
  },
  {
    subject: 'power',
    text: msg('You have six fuses for overloads, and a tripped cable mends in eight seconds.'),
    toughness: 1.25,
    tuning: { overload: { tripSeconds: 8 } },
    change: () => ({ supply: { fuses: 6 } }),
  },
  {
    subject: 'flash',
    text: msg('The Flash charges after every ten shadows.'),
    toughness: 1.28,
    tuning: { flash: { shadows: 10 } },
  },
  {
    subject: 'shadows',
    text: msg('Shadows heal quickly in the dark.'),
    tuning: { recovery: { delaySeconds: 0.5, share: 0.25 } },
  },
  {
    subject: 'shadows',
    text: msg('Moths come for your brightest light.'),
    toughness: 0.95,
    change: visitsFrom('moth', 2),
  },
  {
    subject: 'shadows',
    text: msg('Snuffers cut the cables that they pass.'),
    change: visitsFrom('snuffer', 1),
  },
];

function create(random: Random, toughness: number): Fields {
  const [id, usual] = random.pick(Object.entries(NETWORKS)) as [string, number];
  const { night, town, supply, gifts, arrivals } = CAMPAIGN_LEVELS.find(
    (level) => level.id === id,
  ) as LumenLevel;
  const roads = [...new Set(arrivals.packs.map(({ road = 0 }) => road))].sort();
  const packs: Pack[] = [];
  for (let seconds = 3; seconds <= LAST_PACK_SECONDS; seconds += random.integer(8, 14)) {
    const [kind, count, gapSeconds, own] = random.pick(PACKS) as (typeof PACKS)[number];
    const growth = 0.6 + (0.6 * seconds) / LAST_PACK_SECONDS;
    const road = random.pick(roads);
    packs.push({
      seconds,
      kind,
      count,
      gapSeconds,
      toughness: hundredths(usual * toughness * own * growth),
      road,
    });
  }
  return { night, dawnSeconds: DAWN_SECONDS, town, supply, gifts, arrivals: { packs }, tuning: {} };
}

/** A short night on one of the campaign's networks, with arrivals of its own. */
export const DAILY: DailyPlan<Fields> = { game: 'lumen', twists: TWISTS, redraws: {}, create };
