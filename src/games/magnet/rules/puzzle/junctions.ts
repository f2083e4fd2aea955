import { buildUp, reaches } from './field';
import { trackOf, type Ball, type World, type WorldView } from './model';
import { newSpot, type End, type Link } from './Track';

/** Until a ball is this far into a junction, the magnet can still change its branch. */
const STEERING_CELLS = 0.3;
/** A magnet far ahead must be to the side by this share of its distance. */
const STEERING_SHARE = 0.25;

const port = newSpot();

/** 1 if a ball that enters by this end turns left, -1 if right, and 0 if it goes straight on. */
export function turnOf({ track, end }: Link): number {
  return end === 0 ? track.turn : -track.turn;
}

/**
 * The branch that a ball takes from a junction's port: the one on the side that a held magnet draws it to, or else
 * straight on. Where there is no straight on, it takes the side that the magnet was last on.
 */
export function branchFrom(world: WorldView, entry: Link, ball: Readonly<Ball>): Link {
  const { data, tuning } = world;
  const { track, end } = entry;
  const branches = track.branches[end];
  if (branches.length === 0) return entry;
  const { x, y, headingX, headingY } = track.locate(end * track.length, 0, port);
  const toward = ball.pole * (end === 0 ? 1 : -1);
  const left = toward * ((data.magnet.y - y) * headingX - (data.magnet.x - x) * headingY);
  const ahead = (data.magnet.x - x) * headingX + (data.magnet.y - y) * headingY;
  const side = left > 0 ? 1 : -1;
  const isSteered =
    data.holding &&
    buildUp(world) === 1 &&
    Math.abs(left) > Math.max(tuning.steerCells, STEERING_SHARE * Math.abs(ahead)) &&
    reaches(world, data.magnet, ball);
  const sideways = branches.find((branch) => turnOf(branch) === side);
  const straight = branches.find((branch) => turnOf(branch) === 0);
  return (isSteered ? (sideways ?? straight) : (straight ?? sideways)) ?? entry;
}

/** The junction's port that a ball has only just come in by, if it has. */
export function portBehind(world: WorldView, ball: Readonly<Ball>): Link | undefined {
  const track = trackOf(world, ball);
  if (track.branches[0].length === 0) return undefined;
  const end: End = ball.speed < 0 ? 1 : 0;
  const inside = end === 0 ? ball.along : track.length - ball.along;
  return inside < STEERING_CELLS ? track.branches[end].find((branch) => branch.track === track) : undefined;
}

/** The tracks that a ball enters within `cells` if it rolls toward `end`, as far as the first junction. */
export function tracksAhead(world: WorldView, ball: Readonly<Ball>, end: End, cells: number): Link[] {
  const track = trackOf(world, ball);
  const links: Link[] = [];
  let gone = end === 0 ? ball.along : track.length - ball.along;
  for (
    let link = track.links[end][0];
    link && gone < cells;
    link = link.track.links[link.end === 0 ? 1 : 0][0]
  ) {
    links.push(link);
    gone += link.track.branches[0].length > 0 ? Infinity : link.track.length;
  }
  return links;
}

/** Puts a ball `inside` cells along a track from one of its ends, heading in at `speed`. */
export function putOn(ball: Ball, { track, end }: Link, inside: number, speed: number): void {
  ball.track = track.index;
  ball.along = end === 0 ? inside : track.length - inside;
  ball.speed = end === 0 ? speed : -speed;
}

export function steer(world: World, ball: Ball): void {
  const entry = world.data.holding && ball.speed !== 0 && portBehind(world, ball);
  if (!entry) return;
  const inside = entry.end === 0 ? ball.along : entry.track.length - ball.along;
  putOn(ball, branchFrom(world, entry, ball), inside, Math.abs(ball.speed));
}
