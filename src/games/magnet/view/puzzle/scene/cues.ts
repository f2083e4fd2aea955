import type { Point3 } from '../../../../../render/camera/framing';
import type { Frozen } from '../../../../../sim/state/GameState';
import { gripOn } from '../../../rules/puzzle/field';
import { branchFrom, portBehind, tracksAhead } from '../../../rules/puzzle/junctions';
import { trackOf, type Ball } from '../../../rules/puzzle/model';
import type { PuzzleState } from '../../../rules/puzzle/PuzzleState';
import { PALETTE } from '../../scene/palette';
import type { Batches } from './Batches';
import { ballColor } from './colors';
import type { Space } from './Space';

// These show what is about to happen to a ball, while the player can still change it.

const { green, red, white } = PALETTE;
const LOOK_AHEAD_CELLS = 2.4;
const PULSE_SECONDS = 1.4;

/** Arrows on the branch that a ball will take, and a light on each open corner ahead that is red if it is too fast. */
export function drawWayAhead(batches: Batches, space: Space, state: PuzzleState, ball: Frozen<Ball>): void {
  const { course, data, tuning } = state;
  const going = Math.abs(ball.speed) > 0.2 || !data.holding ? ball.speed : gripOn(state, ball, data.magnet);
  if (ball.status !== 'rolling' || going === 0) return;
  const entered = portBehind(state, ball);
  for (const link of entered ? [entered] : tracksAhead(state, ball, going > 0 ? 1 : 0, LOOK_AHEAD_CELLS)) {
    const node = course.nodeOf(link.track);
    if (node.piece?.kind === 'open' && node.ports.length === 2) {
      const { x, y, z } = space.spotAt(node);
      const isTooFast = Math.abs(ball.speed) > tuning.cornerSpeed;
      batches.ripples.add(x, y + 0.1, z, isTooFast ? 0.72 : 0.45).tint(isTooFast ? red : green, 0.9);
    }
    if (node.ports.length < 3) continue;
    const { track, end } = entered ?? branchFrom(state, link, ball);
    for (const share of [0.25, 0.6, 0.95]) {
      const { x, y, z, yaw } = space.spotOn(track, track.length * (end === 0 ? share : 1 - share));
      batches.arrows.add(x, y + 0.04, z, 0.24, 1, yaw + end * Math.PI).tint(white);
    }
  }
}

/** A ring that shows through whatever is over a ball. */
export function drawIfCovered(
  batches: Batches,
  state: PuzzleState,
  ball: Frozen<Ball>,
  index: number,
  { x, y, z }: Point3,
): void {
  const { course } = state;
  const isCovered =
    course.nodeOf(trackOf(state, ball)).underLead ||
    course.nodes.some(
      (node) => node.height > ball.z + 2 && Math.hypot(node.x - ball.x, node.y - ball.y) < 1.3,
    );
  if (isCovered && ball.status === 'rolling') batches.ring.add(x, y, z, 0.4).tint(ballColor(index), 0.9);
}

/** It draws the eye to the balls before the first press, and to their holes after it. */
export function drawPulse(
  batches: Batches,
  space: Space,
  { course, data }: PuzzleState,
  seconds: number,
): void {
  const age = (seconds / PULSE_SECONDS + 0.3) % 1;
  const places = data.started
    ? course.holes.filter(({ ball }) => data.balls[ball]?.status !== 'home')
    : course.balls;
  for (const place of data.outcome === 'playing' ? places : []) {
    const { x, y, z } = space.at(place, 0.2);
    batches.ripples
      .add(x, y, z, 0.66 + 0.4 * age)
      .tint(place.kind === 'hole' ? ballColor(place.ball) : white, 0.9 * Math.sin(age * Math.PI));
  }
}
