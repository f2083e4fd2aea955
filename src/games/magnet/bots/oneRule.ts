import type { Bot, BotProfile } from '../../../sim/bots/bot';
import { toTicks } from '../../../sim/state/ticks';
import type { MagnetState } from '../rules/MagnetState';
import { quantise, type MagnetCommand } from '../rules/model';

const LEAD_CELLS = 1.5;
const TICKS_PER_MOVE = toTicks(0.5);

/** Twice a second, puts the magnet ahead of the ball. It never lets go or looks at a gate. */
export function createOneRuleBot({ data, rail }: MagnetState, { random }: BotProfile): Bot<MagnetCommand> {
  // Each seed reaches the timed gates at a different point in their cycle.
  let ticksToAct = random.integer(TICKS_PER_MOVE, toTicks(3));
  return () => {
    if (--ticksToAct > 0) return undefined;
    ticksToAct = TICKS_PER_MOVE;
    const distance = data.ball.distance + LEAD_CELLS;
    const { x, y } = rail.locate(distance, { x: 0, y: 0 });
    const [heading, beyond] = [rail.headingAt(distance), Math.max(0, distance - rail.length)];
    return {
      type: data.holding ? 'move' : 'press',
      ...quantise({ x: x + heading.x * beyond, y: y + heading.y * beyond }),
    };
  };
}
