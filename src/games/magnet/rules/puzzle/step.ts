import { toTicks } from '../../../../sim/state/ticks';
import type { MagnetCommand } from '../model';
import { fly } from './falls';
import { recharge, repel } from './field';
import { gapSquared, knock, TOUCHING_SQUARED } from './knocks';
import { moveMachines } from './machines';
import { trackOf, type Ball, type World } from './model';
import { holdPads } from './pickups';
import { accelerate, advance, arrive, locate } from './rolling';

// The bots look ahead by running these on copies of the data.

export const TIME_LIMIT_TICKS = toTicks(600);

export function perform(world: World, command: MagnetCommand): void {
  const { data } = world;
  if (command.type === 'release') return repel(world);
  data.holding = command.type !== 'cancel';
  if (command.type === 'cancel') return;
  data.magnet.x = command.x;
  data.magnet.y = command.y;
  if (command.type === 'move') return;
  data.started = true;
  data.presses++;
  data.heldTicks = 0;
  world.emit({ type: 'pressed' });
}

function roll(world: World, ball: Ball, other: Ball | undefined): void {
  accelerate(world, ball);
  const from = trackOf(world, ball);
  const { along, speed } = ball;
  const gapBefore = other ? gapSquared(ball, other) : Infinity;
  advance(world, ball);
  const gap = other ? gapSquared(ball, other) : Infinity;
  // A move into the other ball is taken back. Balls that overlap, after one has landed on the other, may still part.
  if (other && gap < TOUCHING_SQUARED && gap < gapBefore) {
    ball.track = from.index;
    ball.along = along;
    ball.speed = speed;
    locate(world, ball);
    knock(world, ball, other);
  }
  arrive(world, ball, from, along);
}

/** Nothing moves until the first press. */
export function stepWorld(world: World): void {
  const { course, data } = world;
  if (!data.started) return;
  data.timerTicks++;
  if (data.holding) data.heldTicks++;
  recharge(world);
  let home = 0;
  for (let index = 0; index < data.balls.length; index++) {
    const ball = data.balls[index] as Ball;
    if (ball.status === 'rolling')
      roll(world, ball, data.balls.length > 1 ? data.balls[1 - index] : undefined);
    else if (ball.status !== 'home') fly(world, ball);
    if (ball.status === 'home') home++;
  }
  holdPads(world);
  moveMachines(world);
  if (home < course.holes.length && data.timerTicks < TIME_LIMIT_TICKS) return;
  data.outcome = home < course.holes.length ? 'lost' : 'won';
  data.holding = false;
  if (data.outcome === 'won') world.emit({ type: 'finished' });
}
