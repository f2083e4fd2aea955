import { TICKS_PER_SECOND } from '../../../../sim/state/ticks';
import { stepOf } from './cells';
import type { Node } from './Course';
import { checkForFall } from './falls';
import { changeSpeed, fixedPull, heldPull } from './field';
import { branchFrom, putOn, steer } from './junctions';
import { openLink } from './machines';
import { carrierPosition, trackOf, type Ball, type World } from './model';
import { enterCell } from './pickups';
import { BALL_RADIUS, type End, type Track } from './Track';

/** A slower ball stops on contact, with no bounce and no sound. */
export const QUIET_SPEED = 0.5;
/** How far in a tick a ball is eased back from an end that has closed under it. */
const EASE_CELLS = 0.05;
/** The ball drops when it is this far into its hole's cell. */
const HOLE_CELLS = 0.35;

function beltPull({ course, data, tuning }: World, ball: Ball, { belt }: Node): number {
  const machine = course.machines[belt];
  if (machine?.kind !== 'belt') return 0;
  const { x, y } = stepOf(machine.way);
  const way = Math.sign(x * ball.headingX + y * ball.headingY) * (data.machines[belt] === 1 ? 1 : -1);
  return tuning.beltGrip * (way * machine.speed - ball.speed);
}

/** Nothing acts on a ball over a gap. */
export function accelerate(world: World, ball: Ball): void {
  const { climb, friction } = world.tuning;
  const track = trackOf(world, ball);
  const node = world.course.nodeOf(track);
  if (node.piece?.kind === 'gap') return;
  const slope = track.slopeAt(carrierPosition(world, track));
  const gravity =
    node.rise > 1
      ? Math.sign(slope) * climb.steep
      : slope * (track.carrier < 0 ? climb.gentle : climb.seesaw);
  const belt = node.belt < 0 ? 0 : beltPull(world, ball, node);
  changeSpeed(
    world,
    ball,
    (heldPull(world, ball) + fixedPull(world, ball) + belt - gravity) / TICKS_PER_SECOND,
  );

  const pace = Math.abs(ball.speed);
  const drag = (friction.rolling + friction.linear * pace + friction.square * pace * pace) / TICKS_PER_SECOND;
  ball.speed = Math.sign(ball.speed) * Math.max(0, pace - drag);
}

/** Takes a ball that is near one end of its track on to the next, or stops it there if there is none. */
function meetEnd(world: World, ball: Ball, track: Track, end: End, before: number): void {
  const outward = end === 0 ? -1 : 1;
  const left = end === 0 ? ball.along : track.length - ball.along;
  if (left >= BALL_RADIUS) return;
  const speed = outward * ball.speed;
  const link = openLink(world, track.links[end]);
  if (link) return left < 0 ? putOn(ball, branchFrom(world, link, ball), -left, speed) : undefined;

  const eased = Math.min(BALL_RADIUS, (end === 0 ? before : track.length - before) + EASE_CELLS);
  if (left < eased) ball.along = end === 0 ? eased : track.length - eased;
  if (speed > 0) ball.speed = speed < QUIET_SPEED ? 0 : -ball.speed * world.tuning.bounce;
  if (speed >= QUIET_SPEED) world.emit({ type: 'bounced', ball: world.data.balls.indexOf(ball), speed });
}

export function locate(world: World, ball: Ball): void {
  const track = trackOf(world, ball);
  track.locate(ball.along, carrierPosition(world, track), ball);
}

export function advance(world: World, ball: Ball): void {
  steer(world, ball);
  const track = trackOf(world, ball);
  const before = ball.along;
  ball.along += ball.speed / TICKS_PER_SECOND;
  meetEnd(world, ball, track, 1, before);
  if (ball.track === track.index) meetEnd(world, ball, track, 0, before);
  locate(world, ball);
}

/** What follows from a move that began on `from`, `before` cells along it. */
export function arrive(world: World, ball: Ball, from: Track, before: number): void {
  const track = trackOf(world, ball);
  if (track.cell !== from.cell) enterCell(world, ball, track.cell);
  const { piece } = world.course.nodeOf(track);
  if (piece?.kind === 'hole' && ball.along >= HOLE_CELLS && world.data.balls[piece.ball] === ball) {
    ball.status = 'home';
    ball.speed = 0;
    world.emit({ type: 'sunk', ball: piece.ball });
  } else checkForFall(world, ball, track === from ? before : ball.along);
}
