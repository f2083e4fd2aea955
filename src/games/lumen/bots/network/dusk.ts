import type { Random } from '../../../../sim/state/Random';
import { toTicks } from '../../../../sim/state/ticks';
import type { LumenCommand } from '../../rules/model';
import type { WiredWorld } from '../../rules/World';
import { Forecast, type Move } from './Forecast';
import { commandsFor, plainLayout, varyLayout, type Layout } from './layouts';
import { improvePlan, type Thinking } from './plans';

/** How many layouts a bot thinks through after the plain one: first as habit would play them, then with a plan. */
export interface DuskThinking {
  readonly layouts: number;
  readonly rehearsals: number;
}

/** Rougher than an expert's thinking in the night, since it is done for many layouts. */
const REHEARSAL: Thinking = { foresightSeconds: 28, everySeconds: 7, ideas: 18 };
/** As much as it does in one reaction time, so that dusk never holds up a frame for long. */
const AT_ONCE = { layouts: 10, rehearsals: 1 };

type CostOf = (layout: Layout, costToBeat: number) => number;

/** Hill climbing. It yields whenever it has done enough for one reaction time. */
function* climb(
  world: WiredWorld,
  start: Layout,
  tries: number,
  atOnce: number,
  costOf: CostOf,
  random: Random,
): Generator<undefined, Layout> {
  if (tries === 0 || start.sockets.length + start.ducts.length === 0) return start;
  const keyOf = (layout: Layout): string => JSON.stringify(commandsFor(world, layout));
  const tried = new Set([keyOf(start)]);
  let [best, least] = [start, costOf(start, Infinity)];
  for (let count = 1; count <= tries; count++) {
    const once = varyLayout(world, best, random);
    const layout = random.chance(0.35) ? varyLayout(world, once, random) : once;
    const key = keyOf(layout);
    if (tried.has(key)) continue;
    tried.add(key);
    const cost = costOf(layout, least);
    if (cost < least) [best, least] = [layout, cost];
    if (tried.size % atOnce === 0) yield undefined;
  }
  return best;
}

export function* chooseLayout(
  world: WiredWorld,
  forecast: Forecast,
  { layouts, rehearsals }: DuskThinking,
  random: Random,
): Generator<undefined, Layout> {
  const setOut = (night: Forecast, commands: readonly LumenCommand[]): void => {
    night.imagine(world.data);
    for (const command of commands) night.apply(command);
  };

  const byHabit: CostOf = (layout, costToBeat) => {
    setOut(forecast, commandsFor(world, layout));
    forecast.habit.survey();
    return forecast.play([], Infinity, costToBeat, { tick: 0 }).cost;
  };

  let night: Forecast | undefined;
  const byRehearsal: CostOf = (layout, costToBeat) => {
    night ??= new Forecast(forecast.believed, 1);
    setOut(night, commandsFor(world, layout));
    let plan: readonly Move[] = [];
    while (night.data.outcome === 'playing' && night.cost <= costToBeat) {
      const now = night.data.nightTicks;
      const until = now + toTicks(REHEARSAL.everySeconds);
      plan = improvePlan(forecast, night.data, plan, now, REHEARSAL, random);
      night.play(plan, until, Infinity);
      plan = plan.filter(({ tick }) => tick >= until);
    }
    // Back to dusk, so that the forecast surveys the next layout afresh.
    forecast.imagine(world.data);
    return night.cost;
  };

  const habitual = yield* climb(world, plainLayout(world, random), layouts, AT_ONCE.layouts, byHabit, random);
  return yield* climb(world, habitual, rehearsals, AT_ONCE.rehearsals, byRehearsal, random);
}
