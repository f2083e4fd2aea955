import { distanceSquared, type Point } from '../../../../sim/geometry/Route';
import { TICKS_PER_SECOND } from '../../../../sim/state/ticks';
import type { Machine } from './Course';
import { trackOf, type Ball, type World, type WorldView } from './model';
import { clearShare } from './screens';

export function reaches(
  { course: { screens } }: WorldView,
  from: Readonly<Point>,
  ball: Readonly<Point>,
): boolean {
  return screens.length === 0 || clearShare(screens, from, ball) === 1;
}

/** The force of a magnet held at `magnet` along the ball's track, from -1 to 1. */
export function gripOn({ tuning }: WorldView, ball: Readonly<Ball>, magnet: Readonly<Point>): number {
  const x = magnet.x - ball.x;
  const y = magnet.y - ball.y;
  const gapSquared = x * x + y * y;
  const { farGrip, reachCells, coreCells } = tuning;
  const grip = farGrip + (1 - farGrip) / (1 + gapSquared / (reachCells * reachCells));
  return (
    (ball.pole * grip * (x * ball.headingX + y * ball.headingY)) /
    Math.sqrt(gapSquared + coreCells * coreCells)
  );
}

/** The strength of a hold, from 0 at the press to 1. */
export function buildUp({ data, tuning }: WorldView): number {
  const share = Math.min(1, data.heldTicks / (tuning.buildUpSeconds * TICKS_PER_SECOND));
  return share * share;
}

/** The acceleration that the player's magnet gives a ball. */
export function heldPull(world: WorldView, ball: Readonly<Ball>): number {
  const { data, tuning } = world;
  if (!data.holding || !reaches(world, data.magnet, ball)) return 0;
  const grip = gripOn(world, ball, data.magnet);
  const fade = Math.min(1, Math.max(0, 1 - (Math.sign(grip) * ball.speed) / tuning.pullSpeed));
  const x = data.magnet.x - ball.x;
  const y = data.magnet.y - ball.y;
  const nearness = Math.max(0, 1 - Math.sqrt(x * x + y * y) / tuning.damping.cells);
  return (
    buildUp(world) * (tuning.attraction * grip * fade - nearness * tuning.damping.perSecond * ball.speed)
  );
}

export function fixedPull(world: WorldView, ball: Readonly<Ball>): number {
  const { course, data, tuning } = world;
  const { attraction, reachCells } = tuning.fixedMagnet;
  let pull = 0;
  for (let index = 0; index < course.machines.length; index++) {
    const magnet = course.machines[index] as Machine;
    if (magnet.kind !== 'magnet' || data.machines[index] === 0) continue;
    const x = magnet.x - ball.x;
    const y = magnet.y - ball.y;
    const gap = Math.sqrt(x * x + y * y);
    if (gap >= reachCells || !reaches(world, magnet, ball)) continue;
    const ahead = (x * ball.headingX + y * ball.headingY) / Math.max(gap, tuning.coreCells);
    pull += attraction * magnet.pole * ball.pole * ahead * (1 - gap / reachCells);
  }
  return pull;
}

export function changeSpeed({ tuning: { maxSpeed } }: World, ball: Ball, change: number): void {
  ball.speed = Math.min(Math.max(ball.speed + change, -maxSpeed), maxSpeed);
}

export function recharge({ data, tuning }: World): void {
  data.charge = Math.min(1, data.charge + 1 / (tuning.rechargeSeconds * TICKS_PER_SECOND));
}

export function repel(world: World): void {
  const { course, data, tuning } = world;
  const isOnBall = data.balls.some(
    (ball) =>
      ball.status === 'rolling' &&
      distanceSquared(ball, data.magnet) < tuning.gentleCells * tuning.gentleCells,
  );
  data.holding = false;
  if (isOnBall) return;
  let most = 0;
  for (const ball of data.balls) {
    const isAirborne = course.nodeOf(trackOf(world, ball)).piece?.kind === 'gap';
    if (ball.status !== 'rolling' || isAirborne || !reaches(world, data.magnet, ball)) continue;
    const kick = -tuning.repulsion * data.charge * gripOn(world, ball, data.magnet);
    changeSpeed(world, ball, kick);
    most = Math.max(most, Math.abs(kick));
  }
  data.charge = 0;
  data.pushes++;
  world.emit({ type: 'repelled', kick: most, x: data.magnet.x, y: data.magnet.y });
}
