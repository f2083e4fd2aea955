import { changeSpeed } from './field';
import type { Ball, World } from './model';
import { QUIET_SPEED } from './rolling';
import { BALL_RADIUS } from './Track';

export const TOUCHING_SQUARED = 4 * BALL_RADIUS * BALL_RADIUS;
/** Balls that differ by more steps of height than this pass over and under each other. */
const CLEAR_STEPS = 2;

/** Infinity if they cannot touch. */
export function gapSquared(a: Readonly<Ball>, b: Readonly<Ball>): number {
  if (a.status !== 'rolling' || b.status !== 'rolling' || Math.abs(a.z - b.z) > CLEAR_STEPS) return Infinity;
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/** Each ball can move only along its own track, so it takes only that part of the blow. */
export function knock(world: World, a: Ball, b: Ball): void {
  const gap = Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)) || 1;
  const [x, y] = [(b.x - a.x) / gap, (b.y - a.y) / gap];
  const [shareA, shareB] = [a.headingX * x + a.headingY * y, b.headingX * x + b.headingY * y];
  const closing = a.speed * shareA - b.speed * shareB;
  if (closing <= 0) return;
  const impulse = ((1 + world.tuning.knock) * closing) / (shareA * shareA + shareB * shareB);
  changeSpeed(world, a, -impulse * shareA);
  changeSpeed(world, b, impulse * shareB);
  if (closing >= QUIET_SPEED)
    world.emit({ type: 'knocked', ball: world.data.balls.indexOf(b), speed: closing });
}
