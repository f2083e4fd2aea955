import type { Bot, BotProfile } from '../../../../sim/bots/bot';
import { toTicks } from '../../../../sim/state/ticks';
import type { LumenState } from '../../rules/LumenState';
import type { LumenCommand } from '../../rules/model';
import type { WiredWorld } from '../../rules/World';
import { flashIfPressed } from '../flash';
import { Habit, type Attention } from './Habit';
import { commandsFor, plainLayout } from './layouts';

const TICKS_PER_MOVE = toTicks(0.6);
const AT_THE_DOOR = 0.97;
const NEAR_THE_DOOR = 0.88;

/**
 * Sets each fixture where it lights the most road. Then it feeds whatever is about to fail, and otherwise lights the
 * branch that shadows are just walking into. It overloads a light that a shadow near the door is in, and uses Flash at the door.
 */
export function createNetworkRuleBot(
  state: LumenState,
  { random, reactionTicks }: BotProfile,
  attention: Attention,
): Bot<LumenCommand> {
  const { data, roads } = state;
  const world = state.wired as WiredWorld;
  const habit = new Habit(world, attention);
  const dusk = data.begun ? [] : commandsFor(world, plainLayout(world, random));
  let ticksToAct = random.integer(1, TICKS_PER_MOVE);
  let surveyed = false;

  function overload(): LumenCommand | undefined {
    const near = data.shadows.filter((shadow) => roads.progressOf(shadow) > NEAR_THE_DOOR * roads.length);
    const light = state.lights.find(({ burn }) => near.some((shadow) => burn[roads.sampleAt(shadow)]));
    const command: LumenCommand = { type: 'overload', box: world.network.boxOf[light?.socket ?? -1] ?? -1 };
    return light && !state.check(command) ? command : undefined;
  }

  return () => {
    const flash = data.tick % reactionTicks === 0 ? flashIfPressed(state, AT_THE_DOOR) : undefined;
    if (--ticksToAct > 0 || flash) return flash;
    ticksToAct = TICKS_PER_MOVE;
    if (!data.begun) return dusk.shift();
    if (!surveyed) habit.survey();
    surveyed = true;
    return overload() ?? habit.next();
  };
}
