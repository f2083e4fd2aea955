import type { BotProfile, Skill } from '../../../../sim/bots/bot';
import { toTicks } from '../../../../sim/state/ticks';
import { quantise, type MagnetCommand } from '../../rules/model';
import { copyData, type World } from '../../rules/puzzle/model';
import type { PuzzleState } from '../../rules/puzzle/PuzzleState';
import { perform, stepWorld } from '../../rules/puzzle/step';
import { gesturesFor } from './gestures';
import { Hand, REST, type Gesture } from './Hand';

/** Chooses the next gesture. `hasLooked` says that `believed` has just been set right from the screen. */
export type Mind = (believed: World, hand: Hand, hasLooked: boolean) => Gesture;

/** The level as a bot takes it to be. */
export type Beliefs = Pick<World, 'course' | 'tuning'>;

/** The most random error in aim, in cells. */
const AIM_ERRORS: Record<Skill, number> = { novice: 0.5, casual: 0.3, skilled: 0.15, expert: 0.06 };
/** It reckons on needing this much more speed for a gap, and less for a corner, than it does. */
const MARGIN = 1.08;
const STEPS_PER_CELL = 16;
/** It stops trying after this many times the time for a medal. */
const PATIENCE = 6;

/**
 * A bot's eyes and hand. It looks at the screen between gestures, at most once per reaction time. Until it looks again,
 * it follows the ball that it imagines.
 */
export function createPlayer(
  state: PuzzleState,
  profile: BotProfile,
  mind: Mind,
  { course, tuning }: Beliefs = state,
): () => MagnetCommand | undefined {
  const { data, setup } = state;
  const { random, randomShare, reactionTicks, skill } = profile;
  const cautious = {
    ...tuning,
    jumpSpeed: tuning.jumpSpeed * MARGIN,
    cornerSpeed: tuning.cornerSpeed / MARGIN,
  };
  const believed: World = { course, tuning: cautious, data: copyData(data), emit: () => undefined };
  const start = data.holding ? data.magnet : (data.balls[0] ?? data.magnet);
  const hand = new Hand(start.x, start.y);
  const lastTick = data.timerTicks + toTicks(PATIENCE * setup.medals.seconds);
  let [ticksToLook, isBusy] = [0, false];
  let error = { x: 0, y: 0 };

  function choose(): Gesture {
    if (ticksToLook > 0) return mind(believed, hand, false);
    ticksToLook = reactionTicks;
    believed.data = copyData(data);
    const spread = AIM_ERRORS[skill];
    error = { x: random.between(-spread, spread), y: random.between(-spread, spread) };
    if (!random.chance(randomShare)) return mind(believed, hand, true);
    const gestures = gesturesFor(believed, 'both', random.integer(0, data.balls.length - 1));
    return gestures[random.integer(0, gestures.length - 1)] ?? REST;
  }

  return () => {
    if (data.timerTicks > lastTick) return undefined;
    ticksToLook--;
    // It may have imagined a win that has not come.
    if (believed.data.outcome !== 'playing') ticksToLook = 0;
    if (!isBusy) hand.begin(choose());
    // A bot that has found no way on still starts the clock, so that its run ends.
    const command =
      !data.started && hand.gesture === REST ? { type: 'press' as const, ...start } : hand.act(believed);
    if (command) perform(believed, command);
    stepWorld(believed);
    isBusy = !hand.isDone(believed);
    if (!command || !('x' in command)) return command;
    const at = quantise({ x: command.x + error.x, y: command.y + error.y }, STEPS_PER_CELL);
    const isStill = command.type === 'move' && at.x === data.magnet.x && at.y === data.magnet.y;
    return isStill ? undefined : { type: command.type, ...at };
  };
}
