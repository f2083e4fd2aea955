import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { Point3 } from '../../../../render/camera/framing';
import { ball, box, chevron, put, sweep, type Ring } from '../../../../render/shapes';
import type { Piece } from '../../rules/Rail';
import { beside, type CourseSpace, type Spot } from './CourseSpace';
import { loft, mirrored, type Section } from './loft';
import { PALETTE, RAIL_COLORS } from './palette';

const { cream, white } = PALETTE;

/** From the middle of the rail to the gate posts on either side. */
export const POST_OFFSET = 0.55;
export const POST_HEIGHT = 0.42;
export const LEG_OFFSET = 0.38;
const GOAL_RADIUS = 0.62;
export const JOINT = { pinch: 0.06, cells: 0.025 };

/** The right half of the rail's cross-section: from the underside, over the rim, to the middle of the trough. */
export function halfOutline(color: Color3): Ring[] {
  const [side, floor] = [color.scale(0.9), color.scale(0.92)];
  return [
    [0.27, -0.24, side],
    [0.38, -0.16, side],
    [0.41, 0.05, color],
    [0.41, 0.08, cream],
    [0.385, 0.14, white],
    [0.335, 0.16, white],
    [0.29, 0.13, cream],
    [0.275, 0.1, color],
    [0.21, 0.035, color],
    [0.11, 0.005, floor],
    [0, 0, floor],
  ];
}

function railPiece(space: CourseSpace, { from, to, slope, turns }: Piece): VertexData {
  const steps = turns ? 8 : 1;
  const inner = Array.from({ length: steps + 1 }, (_, step) =>
    space.spotAt(from + JOINT.cells + ((to - from - 2 * JOINT.cells) * step) / steps),
  );
  const joint = (distance: number): Section => ({ ...space.spotAt(distance), pinch: JOINT.pinch });
  return loft(mirrored(halfOutline(RAIL_COLORS[slope])), [joint(from), ...inner, joint(to)]);
}

/** The rounded end of the rail behind the ball's start position. */
function startCap(space: CourseSpace): VertexData {
  const start = space.spotAt(JOINT.cells);
  const sections = Array.from({ length: 13 }, (_, step) => ({
    ...start,
    yaw: start.yaw + Math.PI * (1 - step / 12),
  }));
  return loft(halfOutline(RAIL_COLORS[space.rail.slopeAt(0)]), sections);
}

/** The round plinth that the rail starts from. */
function startPlinth({ x, y, z }: Spot): VertexData {
  const { blue } = PALETTE;
  const outline: Ring[] = [
    [0.7, 0, cream],
    [0.7, y - 0.22, cream],
    [0.64, y - 0.16, white],
    [0.56, y - 0.16, white],
    [0.55, y - 0.16, blue],
    [0, y - 0.16, blue],
  ];
  return put(sweep(outline, { steps: 8 }), [x, 0, z]);
}

export function goal({ x, y, z }: Point3, rim = PALETTE.yellow): VertexData {
  const { hole } = PALETTE;
  const dish = sweep(
    [
      [GOAL_RADIUS - 0.14, -0.3, rim.scale(0.8)],
      [GOAL_RADIUS, -0.18, rim.scale(0.9)],
      [GOAL_RADIUS, 0.02, rim],
      [GOAL_RADIUS - 0.05, 0.07, rim],
      [GOAL_RADIUS - 0.14, 0.07, rim],
      [GOAL_RADIUS - 0.15, 0.06, white],
      [0.35, 0.04, white],
      [0.32, 0.02, hole.scale(3)],
      [0.27, -0.2, hole],
      [0, -0.22, hole],
    ],
    { steps: 8 },
  );
  return put(dish, [x, y, z]);
}

/** A chequered band across the trough, just short of the goal. */
function finishLine(space: CourseSpace): VertexData[] {
  return [0, 1, 2].flatMap((row) => {
    const spot = space.spotAt(space.rail.length - 0.72 - row * 0.14);
    return [-1.5, -0.5, 0.5, 1.5].map((across, index) => {
      const square = box([0.135, 0.02, 0.14], (row + index) % 2 ? white : PALETTE.hole);
      return put(
        square,
        beside(spot, across * 0.125, 0.025 * across * across + 0.015),
        spot.yaw,
        0,
        across * 0.3,
      );
    });
  });
}

/** Two legs and the beam between them, on which the rail rests. */
function trestle(spot: Spot): VertexData[] {
  return [
    put(box([1.04, 0.12, 0.2], cream, 1, 0.04), beside(spot, 0, -0.24), spot.yaw),
    ...[-1, 1].map((side) => column(beside(spot, side * LEG_OFFSET, -0.2), 0.08, 0, 0.09)),
  ];
}

function column(at: [number, number, number], radius: number, bottom: number, foot: number): VertexData {
  const [x, top, z] = at;
  const outline: Ring[] = [
    [radius + foot, bottom, cream.scale(0.92)],
    [radius + foot, bottom + 0.04, cream],
    [radius, bottom + 0.1, cream.scale(0.92)],
    [radius, top - 0.04, cream],
    [radius * 0.6, top, white],
    [0, top, white],
  ];
  return put(sweep(outline, { steps: 3, smooth: true }), [x, 0, z]);
}

/** Where pairs of legs support the rail. The legs' length shows the rail's height. */
export function trestleSpots(space: CourseSpace): Spot[] {
  const { pieces } = space.rail;
  const gated = space.level.gates.map(({ at }) => at);
  return pieces
    .filter(
      ({ turns }, index) => gated.includes(index) || (!turns && index % 2 === 1 && index < pieces.length - 1),
    )
    .map(({ middle }) => space.spotAt(middle));
}

function slopeArrow(space: CourseSpace, { middle }: Piece): VertexData {
  const spot = space.spotAt(middle);
  const pitch = Math.atan2(space.heightAt(middle - 0.1) - space.heightAt(middle + 0.1), 0.2);
  return put(chevron(0.2, cream), beside(spot, 0, 0.03), spot.yaw, pitch);
}

/** All of a level's static geometry. */
export function railShapes(space: CourseSpace): VertexData[] {
  const { rail, level } = space;
  const end = space.spotAt(rail.length);
  const between = rail.pieces.slice(1, -1);
  const padded = level.gates.flatMap((gate) => (gate.kind === 'switch' ? [rail.pieces[gate.padAt]] : []));
  const gateSpots = level.gates.map(({ at }) => space.spotAt(rail.station(at)));
  return [
    startCap(space),
    startPlinth(space.spotAt(0)),
    ...rail.pieces.slice(0, -1).map((piece) => railPiece(space, piece)),
    ...between
      .filter((piece) => piece.slope !== 0 && !padded.includes(piece))
      .map((piece) => slopeArrow(space, piece)),
    goal(end),
    ...finishLine(space),
    column(beside(end, 0, -0.25), 0.2, 0, 0.14),
    ...trestleSpots(space).flatMap(trestle),
    ...gateSpots.flatMap((spot) =>
      [-1, 1].flatMap((side) => [
        column(beside(spot, side * POST_OFFSET, POST_HEIGHT), 0.16, spot.y - 0.2, 0.04),
        put(ball(0.2, cream, 3), beside(spot, side * POST_OFFSET, -0.2)),
      ]),
    ),
  ];
}
