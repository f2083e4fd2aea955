import { Color3 } from '@babylonjs/core/Maths/math.color';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import { ball, box, put, rod, sweep, type Ring } from '../../../../../render/shapes';
import { STEPS } from '../../../rules/puzzle/cells';
import type { Node } from '../../../rules/puzzle/Course';
import type { Track } from '../../../rules/puzzle/Track';
import { beside, type Spot } from '../../scene/CourseSpace';
import { loft, mirrored, type Section } from '../../scene/loft';
import { PALETTE } from '../../scene/palette';
import { goal, halfOutline, JOINT } from '../../scene/railKit';
import type { WorldLook } from '../looks';
import { ballColor, hex, INKS } from './colors';
import type { Space } from './Space';

const { cream, white, yellow } = PALETTE;
/** Level rail is palest at this many steps. */
const TOP_STEPS = 6;
/** How much of a gap's cell the lip on each side takes. */
const LIP_CELLS = 0.1;

export function railColor(
  { rail: [low, high] }: WorldLook,
  { height, rise }: Pick<Node, 'height' | 'rise'>,
): Color3 {
  // A slope is paler toward its top, as level rail is.
  const slope = rise > 1 ? Color3.Lerp(INKS.slope, PALETTE.red, 0.6) : INKS.slope;
  if (rise > 0) return Color3.Lerp(slope, yellow, (0.55 * Math.min(height, TOP_STEPS)) / TOP_STEPS);
  return Color3.Lerp(hex(low), hex(high), Math.min(1, height / TOP_STEPS));
}

/** Half of a cross-section that has a flat, striped edge where the wall would be. */
function openOutline(color: Color3): Ring[] {
  return [
    [0.27, -0.24, color.scale(0.9)],
    [0.4, -0.14, color.scale(0.9)],
    [0.43, -0.02, yellow],
    [0.4, 0.005, yellow],
    [0.25, 0.005, yellow],
    [0.24, 0.005, color],
    [0, 0, color],
  ];
}

export function trough(sections: readonly Section[], right: Ring[], left = right): VertexData {
  return loft(mirrored(right, left), sections);
}

function sectionsOf(space: Space, track: Track, from: number, to: number): Section[] {
  const steps = track.turn === 0 ? 1 : 7;
  const inner = Array.from({ length: steps + 1 }, (_, step) =>
    space.spotOn(track, from + JOINT.cells + ((to - from - 2 * JOINT.cells) * step) / steps),
  );
  const joint = (along: number): Section => ({ ...space.spotOn(track, along), pinch: JOINT.pinch });
  return [joint(from), ...inner, joint(to)];
}

/** A slab across the trough, where it ends in the air. */
function lip(spot: Spot): VertexData[] {
  return [-2, -1, 0, 1, 2].map((stripe) =>
    put(
      box([0.17, 0.26, 0.12], stripe % 2 ? INKS.dark : yellow),
      beside(spot, stripe * 0.17, -0.1),
      spot.yaw,
    ),
  );
}

function junction(space: Space, node: Node, color: Color3): VertexData[] {
  const { x, y, z } = space.at(node);
  const floor = sweep(
    [
      [0.05, -0.24, color.scale(0.9)],
      [0.14, -0.14, color.scale(0.9)],
      [0.14, 0, color],
      [0, 0.002, Color3.Lerp(color, white, 0.12)],
    ],
    { steps: 2, halfX: 0.36, halfZ: 0.36 },
  );
  const rims = STEPS.flatMap((step, side) => {
    const post = put(ball(0.11, white, 2), [
      x + 0.4 * (step.x + step.y),
      y + 0.08,
      z + 0.4 * (step.y - step.x),
    ]);
    const wall = put(
      box([0.8, 0.18, 0.13], cream, 1, 0.04),
      [x + 0.41 * step.x, y + 0.07, z + 0.41 * step.y],
      (side * Math.PI) / 2,
    );
    return node.ports.some((port) => port.side === side) ? [post] : [post, wall];
  });
  return [put(floor, [x, y, z]), ...rims];
}

function deadEnd(space: Space, node: Node, track: Track, color: Color3): VertexData[] {
  const end = space.spotOn(track, 0.5);
  const rail = (length: number): VertexData =>
    trough(sectionsOf(space, track, 0, length), halfOutline(color));
  if (node.piece?.kind === 'hole')
    return [rail(0.12), goal({ ...end, y: end.y + 0.01 }, ballColor(node.piece.ball))];
  if (node.piece?.kind === 'open') return [rail(0.6), ...lip(space.spotOn(track, 0.62))];
  const cap = Array.from({ length: 11 }, (_, step) => ({ ...end, yaw: end.yaw - (Math.PI * step) / 10 }));
  return [rail(0.53), loft(halfOutline(color), cap)];
}

/** A line across a slope for each step that it climbs, like a contour. */
function tread(space: Space, track: Track, along: number): VertexData {
  const spot = space.spotOn(track, along);
  return put(box([0.5, 0.05, 0.07], cream), beside(spot, 0, 0.03), spot.yaw);
}

/** Hazard stripes along the edge of an open corner. */
function kerb(space: Space, track: Track): VertexData[] {
  return [0.1, 0.3, 0.5, 0.7, 0.9].map((share) => {
    const spot = space.spotOn(track, share * track.length);
    return put(box([0.2, 0.04, 0.13], INKS.dark), beside(spot, 0.335 * track.turn, 0), spot.yaw);
  });
}

function cellShapes(space: Space, node: Node, look: WorldLook): VertexData[] {
  const [track] = node.tracks;
  const color = railColor(look, node);
  if (!track || track.carrier >= 0) return [];
  if (node.ports.length > 2) return junction(space, node, color);
  if (node.ports.length === 1) return deadEnd(space, node, track, color);
  if (node.piece?.kind === 'gap')
    return [LIP_CELLS / 2, 1 - LIP_CELLS / 2].flatMap((along) => lip(space.spotOn(track, along)));

  const [walled, bare] = [halfOutline(node.belt < 0 ? color : INKS.rubber), openOutline(color)];
  const outside = node.piece?.kind === 'open' ? track.turn : 0;
  const treads = node.piece || node.belt >= 0 ? [] : [[], [0.5], [0.25, 0.75]][node.rise];
  return [
    ...node.tracks.map((part) =>
      trough(
        sectionsOf(space, part, 0, part.length),
        outside > 0 ? bare : walled,
        outside < 0 ? bare : walled,
      ),
    ),
    ...(outside === 0 ? [] : kerb(space, track)),
    ...(treads ?? []).map((share) => tread(space, track, share * track.length)),
  ];
}

/** A pair of legs, braced at every few steps so that the height can be counted. */
export function legs(spot: Spot, color: Color3, spread = 0.36): VertexData[] {
  const height = spot.y - 0.18;
  const braces = Array.from({ length: Math.floor(height / 0.56) }, (_, brace) =>
    put(
      box([2 * spread, 0.07, 0.07], color.scale(0.9)),
      beside(spot, 0, 0.42 + 0.56 * brace - spot.y),
      spot.yaw,
    ),
  );
  const pair = [-spread, spread].flatMap((right) => {
    const foot = beside(spot, right, -spot.y);
    return [
      put(rod([0.075, 0.06], height, color), foot),
      put(rod([0.17, 0.11], 0.1, color.scale(0.9)), foot),
    ];
  });
  return [
    put(box([2 * spread + 0.26, 0.11, 0.18], color), beside(spot, 0, -0.25), spot.yaw),
    ...pair,
    ...braces,
  ];
}

/** The cells that legs stand under: every other one, and never through a lower rail. */
export function supportedSpots(space: Space): Spot[] {
  const { nodes } = space.course;
  const isClear = (node: Node): boolean =>
    !nodes.some(({ x, y, height }) => x === node.x && y === node.y && height < node.height);
  return nodes
    .filter((node) => node.tracks[0]?.carrier === -1 && node.piece?.kind !== 'gap' && isClear(node))
    .filter(({ x, y, ports }) => ports.length !== 2 || (x + y) % 2 === 0)
    .map((node) => ({ ...space.spotAt(node), ...(node.piece?.kind === 'hole' && space.at(node, -0.1)) }));
}

/** The rail and its legs. */
export function railShapes(space: Space, look: WorldLook): VertexData[] {
  return [
    ...space.course.nodes.flatMap((node) => cellShapes(space, node, look)),
    ...supportedSpots(space).flatMap((spot) => legs(spot, hex(look.support))),
  ];
}
