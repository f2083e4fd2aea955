import type { Bot, BotProfile, Skill } from '../../../../sim/bots/bot';
import { toTicks } from '../../../../sim/state/ticks';
import type { LumenState } from '../../rules/LumenState';
import type { LumenCommand } from '../../rules/model';
import type { LumenSetup } from '../../rules/setup';
import type { WiredWorld } from '../../rules/World';
import { flashIfPressed } from '../flash';
import { pressesFor } from '../presses';
import { chooseLayout, type DuskThinking } from './dusk';
import { Forecast, STEP_TICKS, type Move } from './Forecast';
import { commandsFor, varyLayout } from './layouts';
import { improvePlan, type Thinking } from './plans';

interface Judgement extends DuskThinking, Thinking {
  /** It uses Flash when a shadow has covered this share of the way. */
  readonly flashesAt: number;
}

const JUDGEMENT: Record<Skill, Judgement> = {
  novice: { layouts: 0, rehearsals: 0, foresightSeconds: 6, everySeconds: 2, ideas: 1, flashesAt: 0.7 },
  casual: { layouts: 3, rehearsals: 0, foresightSeconds: 9, everySeconds: 2, ideas: 2, flashesAt: 0.85 },
  skilled: { layouts: 8, rehearsals: 0, foresightSeconds: 13, everySeconds: 2, ideas: 4, flashesAt: 0.95 },
  expert: { layouts: 90, rehearsals: 20, foresightSeconds: 32, everySeconds: 2, ideas: 32, flashesAt: 0.97 },
};

/**
 * Keeps a plan of timed presses, and improves it by imagining changes to it. `believed` is the setup as the bot
 * understands it, which a baseline may get wrong.
 */
export function createPlanner(
  state: LumenState,
  { skill, random, randomShare, reactionTicks }: BotProfile,
  believed: LumenSetup = state.setup,
): Bot<LumenCommand> {
  const { data } = state;
  const world = state.wired as WiredWorld;
  const boxes = world.network.wiring.boxes.length;
  const judgement = JUDGEMENT[skill];
  const forecast = new Forecast(believed);
  const dusk = planDusk();
  let plan: readonly Move[] = [];
  let [ticksToAct, thinkTick] = [reactionTicks, 0];

  function* planDusk(): Generator<LumenCommand | undefined, undefined> {
    const best = yield* chooseLayout(world, forecast, judgement, random);
    yield* commandsFor(world, random.chance(randomShare) ? varyLayout(world, best, random) : best);
  }

  function press(): LumenCommand | undefined {
    const [move, ...later] = plan;
    if (!move || move.tick > data.nightTicks) return undefined;
    plan = later;
    ticksToAct = pressesFor(move.command) * reactionTicks;
    return random.chance(randomShare)
      ? { type: 'switchOn', box: random.integer(0, boxes - 1) }
      : move.command;
  }

  return () => {
    if (--ticksToAct > 0) return undefined;
    if (!data.begun) {
      ticksToAct = reactionTicks;
      return dusk.next().value ?? undefined;
    }
    if (data.nightTicks >= thinkTick) {
      thinkTick = data.nightTicks + toTicks(judgement.everySeconds);
      const from = data.nightTicks + STEP_TICKS * Math.floor(reactionTicks / STEP_TICKS);
      plan = improvePlan(forecast, data, plan, from, judgement, random);
    }
    const flash = data.tick % reactionTicks === 0 ? flashIfPressed(state, judgement.flashesAt) : undefined;
    if (flash) ticksToAct = reactionTicks;
    return flash ?? press();
  };
}
