import type { Bot, BotProfile } from '../../../../sim/bots/bot';
import { toTicks } from '../../../../sim/state/ticks';
import type { LumenState } from '../../rules/LumenState';
import type { LumenCommand } from '../../rules/model';
import type { WiredWorld } from '../../rules/World';
import { flashIfPressed } from '../flash';
import { pressesFor } from '../presses';
import { Habit, type Attention } from './Habit';
import { commandsFor, rearguardLayout } from './layouts';
import { maximsFor } from './maxims';

const TICKS_PER_MOVE = toTicks(0.6);
const AT_THE_DOOR = 0.97;
/** It overloads only for a shadow that has covered this share of the way. */
const HALF_WAY = 0.5;

/**
 * Sets its fixtures on the busy road near the substation. Then it feeds whatever needs it, and otherwise lights the branch
 * that shadows are just walking into, unless the tide will take them or a charged lantern is there. It lights the
 * lighthouse for a crowd, overloads for a shadow that is too strong for the lights ahead, and uses Flash at the door.
 */
export function createNetworkRuleBot(
  state: LumenState,
  { random, reactionTicks }: BotProfile,
  attention: Attention,
): Bot<LumenCommand> {
  const { data, roads } = state;
  const world = state.wired as WiredWorld;
  const maxims = maximsFor(world);
  const habit = new Habit(world, attention, maxims);
  const dusk = data.begun ? [] : commandsFor(world, rearguardLayout(world, random));
  let ticksToAct = random.integer(1, TICKS_PER_MOVE);
  let surveyed = false;

  function overload(): LumenCommand | undefined {
    if (data.flashCharge === 1 || world.data.network.fuses === 0) return undefined;
    const dangers = data.shadows.filter(
      (shadow) =>
        !shadow.at &&
        roads.progressOf(shadow) > HALF_WAY * roads.length &&
        !maxims.ignores(shadow) &&
        habit.isTooStrong(shadow),
    );
    const light = state.lights.find(({ burn }) => dangers.some((shadow) => burn[roads.sampleAt(shadow)]));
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
