import type { Bot, BotProfile } from '../../../../sim/bots/bot';
import { toTicks } from '../../../../sim/state/ticks';
import type { LumenState } from '../../rules/LumenState';
import type { LumenCommand } from '../../rules/model';
import type { WiredWorld } from '../../rules/World';
import { flashIfPressed } from '../flash';
import { pressesFor } from '../presses';
import { Habit, type Attention } from './Habit';
import { commandsFor, spreadLayout } from './layouts';
import { maximsFor } from './maxims';

const TICKS_PER_MOVE = toTicks(0.6);
const AT_THE_DOOR = 0.97;
/** The health of about five plain walkers. */
const HEAVY_PACK = 40;

/**
 * Gives each fixture a branch of its own, on the busiest road. Then it feeds whatever is about to fail, and otherwise lights
 * the branch that shadows are just walking into, unless the tide will take them. It lights the lighthouse for a crowd,
 * overloads a light that a heavy pack is in, and uses Flash at the door.
 */
export function createNetworkRuleBot(
  state: LumenState,
  { random, reactionTicks }: BotProfile,
  attention: Attention,
): Bot<LumenCommand> {
  const { data, roads } = state;
  const world = state.wired as WiredWorld;
  const habit = new Habit(world, attention, maximsFor(world));
  const dusk = data.begun ? [] : commandsFor(world, spreadLayout(world, random));
  let ticksToAct = random.integer(1, TICKS_PER_MOVE);
  let surveyed = false;

  function overload(): LumenCommand | undefined {
    const walking = data.shadows.filter(({ at }) => !at);
    const light = state.lights.find(
      ({ burn }) =>
        walking.reduce((sum, shadow) => sum + (burn[roads.sampleAt(shadow)] ? shadow.health : 0), 0) >
        HEAVY_PACK,
    );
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
    const command = overload() ?? habit.next();
    if (command) ticksToAct *= pressesFor(command);
    return command;
  };
}
