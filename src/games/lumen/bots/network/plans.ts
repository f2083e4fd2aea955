import type { Frozen } from '../../../../sim/state/GameState';
import type { Random } from '../../../../sim/state/Random';
import { toTicks } from '../../../../sim/state/ticks';
import type { LumenData } from '../../rules/model';
import { STEP_TICKS, type Forecast, type Move, type Outlook, type Takeover } from './Forecast';

/** How far ahead a bot imagines the night, how often, and how many changes to its plan it weighs each time. */
export interface Thinking {
  readonly foresightSeconds: number;
  readonly everySeconds: number;
  readonly ideas: number;
}

/** One change to a plan: a move is dropped, shifted or added. `from` and `until` are ticks of the night. */
function vary(plan: readonly Move[], boxes: number, from: number, until: number, random: Random): Move[] {
  const moves = [...plan];
  const anyBox = (): number => random.integer(0, boxes - 1);
  const tick = from + STEP_TICKS * random.integer(0, Math.floor((0.8 * (until - from)) / STEP_TICKS));
  const roll = random.between(0, 1);
  if (roll < 0.45 && moves.length > 0) {
    const [old] = moves.splice(random.integer(0, moves.length - 1), 1) as [Move];
    const shift = STEP_TICKS * random.integer(1, 9) * (random.chance(0.5) ? 1 : -1);
    if (roll > 0.15) moves.push({ ...old, tick: Math.max(from, old.tick + shift) });
  } else if (roll < 0.75) moves.push({ tick, command: { type: 'switchOn', box: anyBox() } });
  else {
    // Switching off and overloading make sense only for a branch that is on, as the latest in the plan is.
    const latest = moves.findLast((move) => move.tick < tick && move.command.type === 'switchOn')?.command;
    const box = latest && 'box' in latest && random.chance(0.6) ? latest.box : anyBox();
    moves.push({ tick, command: { type: roll < 0.88 ? 'switchOff' : 'overload', box } });
  }
  return moves.sort((a, b) => a.tick - b.tick);
}

/** The best that it finds by imagining changes to a plan, from this moment. No new move comes before the tick `from`. */
export function improvePlan(
  forecast: Forecast,
  data: Frozen<LumenData>,
  plan: readonly Move[],
  from: number,
  { foresightSeconds, ideas }: Thinking,
  random: Random,
): readonly Move[] {
  const boxes = forecast.setup.town.wiring?.boxes.length ?? 0;
  const until = data.nightTicks + toTicks(foresightSeconds);
  const weigh = (moves: readonly Move[], costToBeat: number, takeover?: Takeover): Outlook => {
    forecast.imagine(data);
    return forecast.play(moves, until, costToBeat, takeover);
  };
  let best = weigh(plan, Infinity);
  const consider = (moves: readonly Move[], takeover?: Takeover): void => {
    const outlook = weigh(moves, best.cost, takeover);
    if (outlook.cost < best.cost) best = outlook;
  };
  consider(best.moves, { tick: from });
  for (let idea = 1; idea < ideas; idea++) {
    let { moves } = best;
    do moves = vary(moves, boxes, from, until, random);
    while (random.chance(0.3));
    consider(moves, random.chance(0.12) ? { tick: random.between(from, until) } : undefined);
  }
  // Only a plan that loses a district is worth a fuse.
  for (let idea = 1; idea <= ideas / 2 && best.losesDistrict && data.network?.fuses; idea++)
    consider(best.moves, { tick: random.between(from, until), overloads: true });
  return best.moves;
}
