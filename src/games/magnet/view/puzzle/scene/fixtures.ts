import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { Point3 } from '../../../../../render/camera/framing';
import { ball, box, put, rod, sweep, type Ring } from '../../../../../render/shapes';
import { squaresOf, stepOf } from '../../../rules/puzzle/cells';
import { spanOf } from '../../../rules/puzzle/Course';
import type { Piece, PieceOf } from '../../../rules/puzzle/setup';
import { beside, type Spot } from '../../scene/CourseSpace';
import { PALETTE } from '../../scene/palette';
import { POST_HEIGHT, POST_OFFSET } from '../../scene/railKit';
import { INKS, wireColor } from './colors';
import { legs } from './railShapes';
import { STEP_HEIGHT, type Space } from './Space';

// The parts of the pieces that never move.

const { cream, white } = PALETTE;

export function yawOf({ way }: Pick<PieceOf<'belt'>, 'way'>): number {
  return Math.atan2(stepOf(way).x, stepOf(way).y);
}

/** A ring that stands across the rail. */
function hoop(spot: Spot, ahead: number, radius: number, thickness: number, color: Ring[2]): VertexData {
  const outline = [0, 1, 2, 3, 4].map((corner): Ring => {
    const angle = ((corner - 1) * Math.PI) / 2;
    return [radius + thickness * Math.cos(angle), thickness * Math.sin(angle), color];
  });
  const [x, y, z] = beside(spot, 0, 0.22);
  return put(
    sweep(outline, { steps: 3, smooth: true }),
    [x + Math.sin(spot.yaw) * ahead, y, z + Math.cos(spot.yaw) * ahead],
    spot.yaw,
    Math.PI / 2,
  );
}

function pillar({ x, y, z }: Point3, radius: number, color: Ring[2]): VertexData {
  return put(rod([radius, radius], y, color, 1, 3), [x, 0, z]);
}

function screen(space: Space, piece: PieceOf<'screen'>): VertexData[] {
  const { isTunnel } = space.course.screens.find((candidate) => candidate.piece === piece) ?? {};
  const yaw = yawOf(piece);
  return squaresOf(piece).flatMap((square) => {
    const node = space.course.nodes.find(
      ({ x, y, underLead }) => underLead && x === square.x && y === square.y,
    );
    const spot = isTunnel && node ? space.spotAt(node) : { ...space.toWorld(square, piece.height), yaw };
    if (isTunnel)
      return [
        ...[-0.36, 0, 0.36].map((ahead) => hoop(spot, ahead, 0.47, ahead === 0 ? 0.05 : 0.09, INKS.lead)),
        ...[-0.46, 0.46].map((right) =>
          put(box([0.12, 0.5, 0.94], INKS.lead, 1, 0.03), beside(spot, right, 0.1), spot.yaw),
        ),
      ];
    const height = spot.y + 0.7;
    const rivets = [-0.3, 0.3].map((ahead) =>
      put(ball(0.06, cream, 2), [spot.x + Math.sin(yaw) * ahead, height, spot.z + Math.cos(yaw) * ahead]),
    );
    return [put(box([0.28, height, 0.98], INKS.lead, 1, 0.05), [spot.x, height / 2, spot.z], yaw), ...rivets];
  });
}

/** A horseshoe on a stand, facing the nearest rail. One that repels the steel ball is red. */
function magnet(space: Space, piece: PieceOf<'magnet'>): VertexData[] {
  const gapTo = ({ x, y }: { x: number; y: number }): number => Math.hypot(x - piece.x, y - piece.y);
  const nearest = space.course.nodes.reduce((best, node) => (gapTo(node) < gapTo(best) ? node : best));
  const spot = { ...space.at(piece, 0.25), yaw: Math.atan2(nearest.x - piece.x, nearest.y - piece.y) };
  const color = piece.pole > 0 ? PALETTE.cyan : PALETTE.red;
  const arms = [-0.3, 0.3].flatMap((right) => [
    put(box([0.24, 0.3, 0.5], color, 1, 0.04), [right, 0, 0.02]),
    put(box([0.25, 0.31, 0.2], white, 1, 0.04), [right, 0, 0.35]),
  ]);
  const parts = [put(box([0.84, 0.3, 0.28], color, 1, 0.12), [0, 0, -0.26]), ...arms];
  return [
    pillar({ ...spot, y: spot.y - 0.14 }, 0.13, wireColor(piece.wire)),
    ...parts.map((part) => put(part, beside(spot, 0), spot.yaw)),
  ];
}

function fixtureOf(space: Space, piece: Piece): VertexData[] {
  const spot = space.spotAt(piece);
  const centre = space.at(piece);
  switch (piece.kind) {
    case 'gate':
      return [-1, 1].flatMap((side) => [
        put(
          rod([0.17, 0.15], POST_HEIGHT + 0.22, wireColor(piece.wire), 1, 3),
          beside(spot, side * POST_OFFSET, -0.22),
        ),
        put(ball(0.2, cream, 2), beside(spot, side * POST_OFFSET, -0.22)),
      ]);
    case 'coil':
      return [-0.36, -0.18, 0].map((ahead) => hoop(spot, ahead, 0.46, 0.07, INKS.copper));
    case 'flag':
      return [
        put(rod([0.04, 0.03], 1.05, white), beside(spot, 0.44, -0.1)),
        put(ball(0.07, INKS.brass, 2), beside(spot, 0.44, 0.97)),
      ];
    case 'turntable':
      return [pillar({ ...centre, y: centre.y - 0.3 }, 0.24, wireColor(piece.wire))];
    case 'lift': {
      const top = space.toWorld(piece, spanOf(piece)[1], 0.5).y;
      const corners = [-0.46, 0.46].flatMap((x) =>
        [-0.4, 0.4].map((z) => put(rod([0.055, 0.055], top, wireColor(piece.wire)), [x, 0, z])),
      );
      const beams = [-0.46, 0.46].map((x) => put(box([0.13, 0.11, 0.96], INKS.brass, 1, 0.03), [x, top, 0]));
      return [...corners, ...beams].map((part) => put(part, [centre.x, 0, centre.z], yawOf(piece)));
    }
    case 'seesaw':
      return [
        ...legs({ ...spot, y: spot.y + STEP_HEIGHT / 4 }, INKS.brass, 0.52),
        ...[-0.52, 0.52].map((right) => put(ball(0.17, PALETTE.red, 3), beside(spot, right, -0.05))),
      ];
    case 'magnet':
      return magnet(space, piece);
    case 'screen':
      return screen(space, piece);
    default:
      return [];
  }
}

export function fixtureShapes(space: Space, pieces: readonly Piece[]): VertexData[] {
  return pieces.flatMap((piece) => fixtureOf(space, piece));
}
