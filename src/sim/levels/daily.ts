import { Random } from '../state/Random';
import type { Text } from '../text';
import {
  createSetup,
  dailyLevelId,
  LEVEL_FORMAT,
  type Level,
  type LevelDocument,
  type LevelFormat,
} from './level';
import { withOverrides, type Overrides } from './overrides';

// A day is written as 2027-01-31. Its level follows from that alone, and a released day's level never changes:
// `test/fixtures/released/daily-1.json` holds their hashes. New twists or figures need a new plan for later days.

const MS_PER_DAY = 86_400_000;

export interface Twist<Fields> {
  /** Two twists with the same subject are never drawn together. */
  readonly subject: string;
  readonly text: Text;
  /** What it multiplies the enemies' health by, to keep the level about as hard as without it. */
  readonly toughness?: number;
  readonly tuning?: Overrides;
  /** For a twist that depends on the level. What it returns is merged into the level. */
  change?(level: Fields, random: Random): Overrides;
}

export type DailyFields<Document extends LevelDocument> = Omit<
  Document,
  'format' | 'game' | 'id' | 'revision' | 'name'
>;

export interface DailyPlan<Fields = object> {
  readonly game: string;
  readonly twists: readonly Twist<Fields>[];
  /** The days on which the solver found no win, and how many times each is drawn again. */
  readonly redraws: Readonly<Partial<Record<string, number>>>;
  create(random: Random, toughness: number, day: string): Fields;
}

export interface DailyLevel {
  readonly document: LevelDocument;
  readonly seed: number;
  readonly twists: readonly Text[];
}

/** Days since 1970. NaN if it is not a date. */
export function dayNumber(day: string): number {
  const time = Date.parse(`${day}T00:00:00Z`);
  return Number.isFinite(time) && addDays('1970-01-01', time / MS_PER_DAY) === day ? time / MS_PER_DAY : NaN;
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(`${day}T00:00:00Z`) + days * MS_PER_DAY).toISOString().slice(0, 10);
}

/** The first twist goes through all of them before any comes again. On half of the days there is a second. */
function drawTwists<Fields>({ twists }: DailyPlan<Fields>, day: string, random: Random): Twist<Fields>[] {
  const number = Math.abs(dayNumber(day));
  const order = new Random(Math.floor(number / twists.length), 'daily').shuffled(twists);
  const first = order[number % twists.length] as Twist<Fields>;
  const second = random.chance(0.5) && random.pick(twists.filter(({ subject }) => subject !== first.subject));
  return second ? [first, second] : [first];
}

export function dailyLevel<Fields>(plan: DailyPlan<Fields>, day: string): DailyLevel {
  const seed = Number(day.replaceAll('-', '')) + 1e8 * (plan.redraws[day] ?? 0);
  const random = new Random(seed, 'daily');
  const twists = drawTwists(plan, day, random);
  const toughness = twists.reduce((product, twist) => product * (twist.toughness ?? 1), 1);
  const fields = twists.reduce(
    (level, twist) =>
      withOverrides(
        withOverrides(level, { tuning: twist.tuning ?? {} }),
        twist.change?.(level, random) ?? {},
      ) as Fields,
    plan.create(random, toughness, day),
  );
  const head = {
    format: LEVEL_FORMAT,
    game: plan.game,
    id: dailyLevelId(day),
    revision: 1,
    name: day,
  } as const;
  return { document: { ...head, tuning: {}, ...fields }, seed, twists: twists.map(({ text }) => text) };
}

/** Everyone plays it on the day's own seed. */
export function playableDaily(format: LevelFormat, { document, seed }: Omit<DailyLevel, 'twists'>): Level {
  const { id, revision, name } = document;
  const origin = { id, revision, name };
  return { id, document, pack: undefined, createSetup: () => createSetup(format, document, seed, origin) };
}

/** Rounded, which keeps a link short. */
export function hundredths(value: number): number {
  return Math.round(100 * value) / 100;
}
