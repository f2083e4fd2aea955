import { TICKS_PER_SECOND } from '../../../sim/state/ticks';
import type { World } from './model';

/** The ball drops when it is this near the middle of the hole. */
const HOLE_CELLS = 0.15;

export function changeSpeed({ data: { ball }, tuning: { maxSpeed } }: World, change: number): void {
  ball.speed = Math.min(Math.max(ball.speed + change, -maxSpeed), maxSpeed);
}

export function roll(world: World): void {
  const { data, level, rail, tuning } = world;
  const { ball } = data;
  changeSpeed(world, (-level.drift * rail.slopeAt(ball.distance)) / TICKS_PER_SECOND);

  const { rolling, linear, square } = tuning.friction;
  const pace = Math.abs(ball.speed);
  const slowed = Math.max(0, pace - (rolling + linear * pace + square * pace * pace) / TICKS_PER_SECOND);
  ball.speed = Math.sign(ball.speed) * slowed;
  ball.previousDistance = ball.distance;
  ball.distance += ball.speed / TICKS_PER_SECOND;
}

/** Bounces the ball in direction `away` (1 or -1), unless it is already moving that way. */
export function bounce({ data: { ball }, tuning, emit }: World, away: number): void {
  const speed = -away * ball.speed;
  if (speed <= 0) return;
  ball.speed = speed < tuning.minBounceSpeed ? 0 : away * speed * tuning.bounce;
  if (speed >= tuning.minBounceSpeed) emit({ type: 'bounced', speed });
}

export function stopAtStartCap(world: World): void {
  const { ball } = world.data;
  if (ball.distance >= 0) return;
  ball.distance = 0;
  bounce(world, 1);
}

export function dropIntoGoal({ data, rail, emit }: World): void {
  if (data.ball.distance < rail.length - HOLE_CELLS) return;
  data.ball.speed = 0;
  data.holding = false;
  data.outcome = 'won';
  emit({ type: 'finished' });
}
