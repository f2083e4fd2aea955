import type { Point } from '../../../sim/geometry/Route';
import { TICKS_PER_SECOND, toTicks } from '../../../sim/state/ticks';
import { changeSpeed } from './ball';
import type { World } from './model';

function gapSquaredToBall({ data: { ball, magnet } }: World): number {
  return (magnet.x - ball.x) * (magnet.x - ball.x) + (magnet.y - ball.y) * (magnet.y - ball.y);
}

/** The magnet's force on the ball along the rail, from -1 (backward) to 1 (forward). */
function gripAlongRail(world: World): number {
  const {
    data: { ball, magnet },
    rail,
    tuning,
  } = world;
  const heading = rail.headingAt(ball.distance);
  const ahead = (magnet.x - ball.x) * heading.x + (magnet.y - ball.y) * heading.y;
  const gapSquared = gapSquaredToBall(world);
  const { farGrip, reachCells, coreCells } = tuning;
  const grip = farGrip + (1 - farGrip) / (1 + gapSquared / (reachCells * reachCells));
  return (grip * ahead) / Math.sqrt(gapSquared + coreCells * coreCells);
}

export function moveMagnet({ data }: World, { x, y }: Readonly<Point>): void {
  data.magnet.x = x;
  data.magnet.y = y;
}

export function press(world: World, at: Readonly<Point>): void {
  moveMagnet(world, at);
  world.data.holding = world.data.started = true;
  world.emit({ type: 'pressed' });
}

export function attract(world: World): void {
  const { data, level, tuning } = world;
  data.charge = Math.min(1, data.charge + 1 / toTicks(tuning.rechargeSeconds));
  if (!data.holding) return;
  const nearness = Math.max(0, 1 - Math.sqrt(gapSquaredToBall(world)) / tuning.damping.cells);
  const damping = nearness * tuning.damping.perSecond * data.ball.speed;
  changeSpeed(world, (tuning.attraction * level.pull * gripAlongRail(world) - damping) / TICKS_PER_SECOND);
}

export function repel(world: World): void {
  const { data, tuning } = world;
  const kick = -tuning.repulsion * data.charge * gripAlongRail(world);
  changeSpeed(world, kick);
  data.holding = false;
  data.charge = 0;
  data.pushes++;
  world.emit({ type: 'repelled', kick, ...data.magnet });
}
