import { TICKS_PER_SECOND } from '../../../../sim/state/ticks';
import type { Node } from './Course';
import { trackOf, type Ball, type FallCause, type World } from './model';
import { enterCell } from './pickups';
import { newSpot, type Track } from './Track';

/** A drop onto a lower rail takes this share of a fall's time, and the ball keeps this share of its speed. */
export const DROP_SHARE = 0.5;
/** A ball under lead that is slower than this has stopped. */
const STALLED_SPEED = 0.15;

const spot = newSpot();

/** Where a ball rests in a cell. In a dead end that is against the buffer. */
export function middleOf(node: Node, track: Track): number {
  return node.piece?.kind === 'gate' ? 0.2 : node.ports.length === 1 ? 0.5 : track.length / 2;
}

/** It will come down on the square (x, y). With no rail below there, it returns to its checkpoint. */
function leaveRail(world: World, ball: Ball, cause: FallCause, x: number, y: number): void {
  const { course, data } = world;
  const landing = course.landingAt(x, y, ball.z - 1);
  const node = course.nodes[landing < 0 ? ball.checkpoint : landing] as Node;
  const [speedX, speedY] = [ball.headingX * ball.speed, ball.headingY * ball.speed];
  const carried = (track: Track): number => {
    const { headingX, headingY } = track.locate(middleOf(node, track), 0, spot);
    return speedX * headingX + speedY * headingY;
  };
  const track = node.tracks.reduce((best, other) =>
    Math.abs(carried(other)) > Math.abs(carried(best)) ? other : best,
  );
  // In the air, the heading is the whole way to the square below.
  Object.assign(ball, { headingX: x - ball.x, headingY: y - ball.y, ticks: 0 });
  ball.status = landing < 0 ? 'falling' : 'dropping';
  ball.track = track.index;
  ball.along = middleOf(node, track);
  ball.speed = landing < 0 ? 0 : DROP_SHARE * carried(track);
  if (landing < 0) data.falls++;
  world.emit({ type: 'fell', ball: data.balls.indexOf(ball), cause, lands: landing >= 0 });
}

/** `before` is how far along this track the ball was a tick ago. */
export function checkForFall(world: World, ball: Ball, before: number): void {
  const { course, tuning } = world;
  const track = trackOf(world, ball);
  const node = course.nodeOf(track);
  const pace = Math.abs(ball.speed);
  const isStalled = node.underLead && pace < STALLED_SPEED && track.cell !== ball.checkpoint;
  ball.ticks = isStalled ? ball.ticks + 1 : 0;
  if (ball.ticks > tuning.trapdoorSeconds * TICKS_PER_SECOND)
    return leaveRail(world, ball, 'lead', node.x, node.y);
  if (node.piece?.kind === 'gap' && pace < tuning.jumpSpeed)
    return leaveRail(world, ball, 'gap', node.x, node.y);
  if (node.piece?.kind !== 'open') return;

  const isLedge = node.ports.length === 1;
  const edge = isLedge ? 0.45 : track.length / 2;
  if (before < edge === ball.along < edge || (isLedge ? ball.speed < 0 : pace <= tuning.cornerSpeed)) return;
  // It carries straight on from the way that it came in.
  const way = Math.sign(ball.speed);
  const { headingX, headingY } = track.locate(way > 0 ? 0 : track.length, 0, spot);
  const [x, y] = [node.x + Math.round(way * headingX), node.y + Math.round(way * headingY)];
  Object.assign(ball, { headingX, headingY });
  leaveRail(world, ball, isLedge ? 'ledge' : 'corner', x, y);
}

export function airTicksOf({ tuning }: Pick<World, 'tuning'>, { status }: Readonly<Ball>): number {
  return tuning.fallSeconds * TICKS_PER_SECOND * (status === 'dropping' ? DROP_SHARE : 1);
}

export function fly(world: World, ball: Ball): void {
  if (++ball.ticks < airTicksOf(world, ball)) return;
  const track = trackOf(world, ball);
  world.emit({
    type: ball.status === 'dropping' ? 'landed' : 'returned',
    ball: world.data.balls.indexOf(ball),
  });
  ball.status = 'rolling';
  ball.ticks = 0;
  track.locate(ball.along, 0, ball);
  enterCell(world, ball, track.cell);
}
