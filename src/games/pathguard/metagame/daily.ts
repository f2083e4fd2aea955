import { hundredths, type DailyFields, type DailyPlan, type Twist } from '../../../sim/levels/daily';
import type { Overrides } from '../../../sim/levels/overrides';
import type { Random } from '../../../sim/state/Random';
import { msg } from '../../../sim/text';
import type { MazeLevel } from '../levels/maze/format';
import { waves } from '../levels/maze/writing';

type Fields = DailyFields<MazeLevel>;

const TOUGHNESS = 3.5;
const WAVE_TOUGHNESS = [1, 1.5, 2.1, 2.8, 3.6, 4.5];
const REWARD = 40;
/** How many of a kind make a pack. */
const PACKS = { runner: 6, mite: 14, splitter: 4, armoured: 4, leaper: 5, breaker: 2 };

function forEachKind({ waves }: Fields, traits: Overrides): Overrides {
  const kinds = waves.flatMap(({ packs }) => packs.map(({ kind }) => kind));
  return { tuning: { enemies: Object.fromEntries(kinds.map((kind) => [kind, traits])) } };
}

const TWISTS: readonly Twist<Fields>[] = [
  {
    subject: 'money',
    text: msg('Each tower costs one coin more than the last.'),
    toughness: 0.56,
    tuning: { tower: { costStep: 1 } },
  },
  {
    subject: 'money',
    text: msg('All your coins come at the start, and waves pay nothing.'),
    tuning: { startingCoins: 260 },
    change: ({ waves }) => ({ waves: waves.map((wave) => ({ ...wave, reward: 0 })) }),
  },
  {
    subject: 'towers',
    text: msg('Towers reach only the next cell, and hit twice as hard.'),
    toughness: 1.15,
    tuning: { tower: { rangeCells: 1.2, damage: 8 } },
  },
  {
    subject: 'towers',
    text: msg('Towers cost half and barely scratch. Machines must do the work.'),
    toughness: 0.95,
    tuning: { tower: { cost: 2, damage: 1 } },
  },
  {
    subject: 'ground',
    text: msg('High ground adds three cells of range.'),
    toughness: 1.15,
    tuning: { highGroundCells: 3 },
  },
  {
    subject: 'ground',
    text: msg('Mud slows enemies to a fifth of their speed.'),
    toughness: 1.25,
    tuning: { mudSpeed: 0.2 },
  },
  {
    subject: 'enemies',
    text: msg('Every enemy can leap one tower.'),
    toughness: 0.95,
    change: (level) => forEachKind(level, { leaps: 1 }),
  },
  {
    subject: 'enemies',
    text: msg('Every enemy speeds up on a straight.'),
    toughness: 0.92,
    change: (level) => forEachKind(level, { sprints: { perCell: 0.4, most: 3 } }),
  },
];

function create(random: Random, toughness: number): Fields {
  const kinds = random.shuffled(Object.entries(PACKS)).slice(0, 3);
  const pack = (index: number): [number, string] => {
    const [kind = '', count = 0] = kinds[index % kinds.length] ?? [];
    return [count, kind];
  };
  // Each kind is met alone, and then they come in pairs.
  const rows = WAVE_TOUGHNESS.map((own, index) => {
    const packs =
      index === 0 ? [[6, 'hopper'] as const] : index <= 3 ? [pack(index)] : [pack(index), pack(index + 1)];
    return [hundredths(TOUGHNESS * toughness * own), ...packs] as const;
  });
  return {
    mode: 'maze',
    ground: 'generated',
    machines: random.shuffled(['lance', 'mortar', 'bell', 'mast', 'coil', 'cannon']).slice(0, 4),
    waves: waves(REWARD, ...rows),
    tuning: {},
  };
}

/** Six waves on a generated island, with four of the six machines. */
export const DAILY: DailyPlan<Fields> = { game: 'pathguard', twists: TWISTS, redraws: {}, create };
