import { routeThrough } from '../../../sim/geometry/board';
import { hundredths, type DailyFields, type DailyPlan, type Twist } from '../../../sim/levels/daily';
import type { Overrides } from '../../../sim/levels/overrides';
import type { Random } from '../../../sim/state/Random';
import { msg } from '../../../sim/text';
import type { NeonLevel, TrackMap } from '../levels/format';
import type { Group } from '../rules/setup';

type Fields = DailyFields<NeonLevel>;

const [COLUMNS, ROWS] = [13, 9];
const PLOTS = 'ooooooooo^^++';
const TOUGHNESS = 2.3;
/** The length of road that the toughness is right for. */
const USUAL_LENGTH = 28;
const WAVE_TOUGHNESS = [1, 1.3, 1.7, 2.2, 2.4, 3];
/** Each kind's count and gap in seconds, for groups of about equal danger. */
const GROUPS = {
  speedster: [18, 0.4],
  cruiser: [8, 1],
  tank: [3, 1.8],
  shieldBearer: [6, 1.3],
  mutant: [5, 1.3],
  carrier: [1, 2.5],
} as const;

function forEachKind({ waves }: Fields, traits: Overrides): Overrides {
  const kinds = waves.flatMap(({ groups }) => groups.map(({ kind }) => kind));
  return { tuning: { enemies: Object.fromEntries(kinds.map((kind) => [kind, traits])) } };
}

const TWISTS: readonly Twist<Fields>[] = [
  {
    subject: 'towers',
    text: msg('You may have only three towers.'),
    toughness: 0.9,
    tuning: { mission: { maxTowers: 3 } },
  },
  {
    subject: 'towers',
    text: msg('Only Blasters and two other kinds of tower are on offer.'),
    toughness: 0.9,
    change: ({ towers }, random) => {
      const others = random.shuffled(towers.slice(1)).slice(0, 2);
      return { towers: towers.filter((kind) => kind === 'blaster' || others.includes(kind)) };
    },
  },
  {
    subject: 'money',
    text: msg('Nothing can be built while a wave runs.'),
    toughness: 0.9,
    tuning: { mission: { buildsInWaves: false } },
  },
  {
    subject: 'money',
    text: msg('You start rich, and kills pay nothing.'),
    toughness: 1.3,
    tuning: { startingCredits: 700 },
    change: (level) => forEachKind(level, { bounty: 0 }),
  },
  {
    subject: 'enemies',
    text: msg('Every enemy has a shield.'),
    toughness: 0.85,
    change: (level) => forEachKind(level, { shield: 40 }),
  },
  {
    subject: 'enemies',
    text: msg('Every enemy heals as it goes.'),
    toughness: 0.67,
    change: (level) => forEachKind(level, { healing: 0.06 }),
  },
  {
    subject: 'power',
    text: msg('EMP and Overdrive recharge in ten seconds.'),
    toughness: 1.3,
    tuning: { mission: { abilities: { emp: { cooldownSeconds: 10 }, overdrive: { cooldownSeconds: 10 } } } },
  },
  {
    subject: 'power',
    text: msg('Towers on powered plots fire twice as fast.'),
    toughness: 1.35,
    tuning: { mission: { poweredRate: 2 } },
  },
];

/** A road that swings from side to side as it crosses the roof, with plots scattered beside it. */
function drawTrack(random: Random): TrackMap {
  let isHigh = random.chance(0.5);
  function nextRow(): number {
    isHigh = !isHigh;
    return isHigh ? random.integer(1, 3) : random.integer(5, 7);
  }
  let y = nextRow();
  const route: [number, number][] = [[0, y]];
  for (let x = random.integer(2, 3); x < COLUMNS - 1; x += random.integer(2, 4))
    route.push([x, y], [x, (y = nextRow())]);
  route.push([COLUMNS - 1, y]);

  const road = routeThrough(route);
  const cells = Array.from({ length: COLUMNS * ROWS }, (_, index) => {
    const gaps = road.map(({ x, y }) =>
      Math.max(Math.abs(x - (index % COLUMNS)), Math.abs(y - Math.floor(index / COLUMNS))),
    );
    return { letter: gaps.includes(0) ? '#' : '.', isBeside: Math.min(...gaps) === 1 };
  });
  const plots = random.shuffled(cells.filter(({ isBeside }) => isBeside));
  for (const [index, plot] of plots.entries()) plot.letter = PLOTS[index] ?? '.';
  const letters = cells.map(({ letter }) => letter).join('');
  return {
    route,
    plots: Array.from({ length: ROWS }, (_, row) => letters.slice(row * COLUMNS, (row + 1) * COLUMNS)),
  };
}

function create(random: Random, toughness: number): Fields {
  const track = drawTrack(random);
  const kinds = random.shuffled(Object.entries(GROUPS)).slice(0, 3);
  const group = (index: number, delaySeconds = 0): Group => {
    const [kind, [count, gapSeconds]] = kinds[index % kinds.length] as (typeof kinds)[number];
    return { kind, count, gapSeconds, delaySeconds };
  };
  const drones = { kind: 'drone', count: 10, gapSeconds: 0.8, delaySeconds: 0 };
  const forLength = Math.sqrt(routeThrough(track.route).length / USUAL_LENGTH);
  return {
    trackName: 'daily',
    difficulty: 'normal',
    district: random.pick(['docks', 'market', 'spire'] as const),
    track,
    towers: ['blaster', 'sniper', 'rapid', 'cannon', 'shock', 'ice'],
    // Each kind is met alone, and then they come in pairs.
    waves: WAVE_TOUGHNESS.map((own, index) => ({
      toughness: hundredths(TOUGHNESS * toughness * forLength * own),
      bonus: 50 + 10 * index,
      groups: index === 0 ? [drones] : index <= 3 ? [group(index)] : [group(index), group(index + 1, 5)],
    })),
    tuning: { startingCredits: 380 },
  };
}

/** A mission of six waves on a generated track. */
export const DAILY: DailyPlan<Fields> = {
  game: 'neon',
  twists: TWISTS,
  redraws: {
    '2026-12-09': 1,
    '2027-02-10': 1,
    '2027-02-15': 1,
    '2027-05-02': 1,
    '2027-08-22': 1,
    '2027-10-07': 1,
    '2027-11-22': 1,
    '2028-01-08': 1,
  },
  create,
};
