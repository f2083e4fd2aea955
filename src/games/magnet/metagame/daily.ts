import type { Point } from '../../../sim/geometry/Route';
import type { DailyFields, DailyPlan, Twist } from '../../../sim/levels/daily';
import type { Random } from '../../../sim/state/Random';
import { msg } from '../../../sim/text';
import type { MagnetLevel } from '../levels/format';
import type { Gate } from '../rules/setup';

type Fields = DailyFields<MagnetLevel>;

const FIELD = { width: 9, height: 12 };
const LEAST_MOVES = 36;
const PAR_SECONDS_A_MOVE = 0.6;
const WAYS = [
  { letter: 'U', x: 0, y: 1 },
  { letter: 'R', x: 1, y: 0 },
  { letter: 'D', x: 0, y: -1 },
  { letter: 'L', x: -1, y: 0 },
];

const TWISTS: readonly Twist<Fields>[] = [
  {
    subject: 'rail',
    text: msg('The rail is ice, and the ball hardly slows.'),
    tuning: { friction: { rolling: 0.02, linear: 0.1, square: 0.12 }, maxSpeed: 6 },
  },
  { subject: 'rail', text: msg('Slopes are much steeper.'), change: () => ({ drift: 1.6 }) },
  {
    subject: 'push',
    text: msg('The pull is weak, and the push is strong.'),
    tuning: { attraction: 3.6, repulsion: 5, maxSpeed: 6 },
  },
  { subject: 'push', text: msg('The magnet cannot push.'), tuning: { repulsion: 0, attraction: 6.5 } },
  {
    subject: 'push',
    text: msg('A push is huge, and takes three seconds to recharge.'),
    tuning: { repulsion: 7, rechargeSeconds: 3, maxSpeed: 8 },
  },
  {
    subject: 'reach',
    text: msg('The magnet is strong, but only right beside the ball.'),
    tuning: { attraction: 10, reachCells: 0.9, farGrip: 0.05 },
  },
  {
    subject: 'gates',
    text: msg('Timed gates stay open for less than a second.'),
    change: ({ gates }) => ({
      gates: gates.map((gate) => (gate.kind === 'timed' ? { ...gate, openSeconds: 0.8 } : gate)),
    }),
  },
  {
    subject: 'gates',
    text: msg('A shut gate throws the ball back as fast as it came.'),
    tuning: { bounce: 1 },
  },
];

interface Straight {
  readonly letter: string;
  readonly moves: number;
}

/** Straights at right angles, none of which runs beside an earlier one. Undefined if it gets stuck. */
function tryRail(random: Random): Straight[] | undefined {
  const cells: Point[] = [{ x: random.integer(0, FIELD.width - 1), y: 0 }];
  const straights: Straight[] = [];
  const isFree = ({ x, y }: Point): boolean =>
    x >= 0 &&
    y >= 0 &&
    x < FIELD.width &&
    y < FIELD.height &&
    cells.slice(0, -2).every((cell) => Math.abs(cell.x - x) > 1 || Math.abs(cell.y - y) > 1);
  for (let way = 0; cells.length <= LEAST_MOVES; way = (way + (random.chance(0.5) ? 1 : 3)) % WAYS.length) {
    const { letter, ...step } = WAYS[way] as (typeof WAYS)[number];
    const wanted = random.integer(3, 8);
    let moves = 0;
    for (; moves < wanted; moves++) {
      const last = cells.at(-1) as Point;
      const next = { x: last.x + step.x, y: last.y + step.y };
      if (!isFree(next)) break;
      cells.push(next);
    }
    if (moves < 2) return undefined;
    straights.push({ letter, moves });
  }
  return straights;
}

function create(random: Random, _: number, day: string): Fields {
  let straights: Straight[] | undefined;
  while (!straights) straights = tryRail(random);
  let [length, height] = [0, 0];
  /** The moves that are clear of corners and of both ends. */
  const clear: number[] = [];
  const words = straights.map(({ letter, moves }) => {
    const slope = moves < 4 ? 0 : height >= moves && random.chance(0.6) ? -1 : Number(height < 8);
    for (let move = 1; move < moves; move++) if (length + move > 7) clear.push(length + move);
    [length, height] = [length + moves, height + slope * moves];
    return `${'-=+'[slope + 1]}${letter}${moves}`;
  });
  const gates = [0.15, 0.5, 0.85].map((share): Gate => {
    const at = clear[Math.floor(share * clear.length)] as number;
    const periodSeconds = random.integer(26, 36) / 10;
    return { kind: 'timed', at, periodSeconds, openSeconds: 1.4, earlySeconds: random.integer(0, 25) / 10 };
  });
  return {
    number: Number(day.slice(-2)),
    parSeconds: Math.round(PAR_SECONDS_A_MOVE * length),
    path: words.join(' '),
    drift: 0.7,
    pull: 1,
    gates,
    tuning: {},
  };
}

/** A race along a generated rail with three timed gates. */
export const DAILY: DailyPlan<Fields> = {
  game: 'magnet',
  twists: TWISTS,
  redraws: { '2027-02-16': 1, '2027-09-26': 1 },
  create,
};
