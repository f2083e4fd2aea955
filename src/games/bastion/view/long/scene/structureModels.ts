import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import { ball, bothSides, box, join, put, rod, stretch } from '../../../../../render/shapes';
import type { Card } from '../../../rules/long/cardSchema';
import type { CardLook } from '../../../rules/long/looks';
import { hex, PALETTE } from '../../scene/palette';

// Each is built in sector 0, about the keep, for these distances. An instance is turned to its sector.

export const MODEL_RADII = { building: 2.9, trap: 3.8 };

const { stone, oldStone, bark, iron, banner, gold, tar, bone } = PALETTE;
const TIMBER = hex('#b9783c');
const AT = MODEL_RADII.building - 0.25;
const HALF_ARC = 0.47;
const QUARTER = Math.PI / 2;

/** `count` shapes along the sector's arc. Each is made about the origin. */
function arc(count: number, radius: number, make: (index: number) => VertexData): VertexData[] {
  return Array.from({ length: count }, (_, index) =>
    put(put(make(index), [0, 0, radius]), [0, 0, 0], HALF_ARC * ((2 * index + 1) / count - 1)),
  );
}

const rows = (count: number, make: (index: number) => VertexData): VertexData[] =>
  [0, 1, 2].flatMap((row) => arc(count + row, MODEL_RADII.trap + 0.6 * row, make));

const stakes = (height: number): VertexData[] =>
  arc(13, MODEL_RADII.building, (index) => {
    const [own, color] = [height * (1 + 0.15 * (index % 2)), TIMBER.scale(1 - 0.12 * (index % 3))];
    return join([
      rod([0.12, 0.12], own, color, 1, 1),
      put(rod([0.12, 0], 0.22, bone.scale(0.85), 1, 1), [0, own, 0]),
    ]);
  });

const fenced = (...shapes: VertexData[]): VertexData[] => [
  ...stakes(0.22),
  ...shapes.map((shape) => put(shape, [0, 0, AT])),
];

const stilts = (height: number, roof: Color3): VertexData[] => [
  put(rod([0.42, 0.3], height, bark.scale(1.8), 1, 1), [0, 0, 0], QUARTER / 2),
  put(box([0.72, 0.2, 0.72], TIMBER), [0, height, 0]),
  put(rod([0.52, 0], 0.45, roof, 1, 1), [0, height + 0.45, 0], QUARTER / 2),
];

export const STRUCTURE_MODELS = {
  stakes: () => stakes(0.62),
  wall: () => [
    ...arc(6, MODEL_RADII.building, (index) =>
      put(box([0.5, 0.7, 0.38], stone.scale(index % 2 ? 1 : 0.9), 1, 0.03), [0, 0.35, 0]),
    ),
    ...arc(6, MODEL_RADII.building, () => put(box([0.24, 0.2, 0.38], stone), [0, 0.8, 0])),
    ...arc(9, MODEL_RADII.building, () => put(rod([0.07, 0], 0.45, iron, 1, 1), [0, 0.4, 0.15], 0, 1.2)),
  ],
  post: () => fenced(...stilts(0.7, banner), put(ball(0.16, bone, 2), [0, 0.95, 0.12])),
  watchtower: () =>
    fenced(...stilts(1.2, hex('#4f9a45')), put(ball(0.15, gold.scale(1.5), 2), [0, 1.45, 0.15])),
  belfry: () =>
    fenced(
      put(box([0.55, 0.8, 0.55], stone), [0, 0.4, 0]),
      put(rod([0.42, 0.16], 0.5, gold), [0, 0.95, 0]),
      put(ball(0.17, gold, 2), [0, 1.45, 0]),
    ),
  granary: () =>
    fenced(rod([0.45, 0.45], 0.55, stone), put(rod([0.6, 0], 0.6, hex('#e2b04a')), [0, 0.55, 0])),
  trebuchet: () =>
    fenced(
      ...bothSides((side) =>
        put(stretch(rod([0.55, 0.05], 1, TIMBER, 1, 1), [0.15, 1, 1]), [side * 0.28, 0, 0]),
      ),
      put(box([0.1, 1.7, 0.1], bone), [0, 1.2, -0.15], 0, -0.7),
      put(box([0.36, 0.36, 0.36], oldStone), [0, 0.5, 0.3]),
    ),
  winch: () =>
    fenced(
      put(rod([0.24, 0.24], 0.9, iron.scale(0.7)), [0.45, 0.5, 0], 0, 0, QUARTER),
      ...bothSides((side) =>
        put(rod([0.46, 0.46], 0.1, TIMBER), [side * 0.45 + 0.05, 0.5, 0], 0, 0, QUARTER),
      ),
    ),
  brazier: () =>
    fenced(
      rod([0.3, 0.14], 0.55, oldStone),
      put(rod([0.2, 0.48], 0.3, bark), [0, 0.55, 0]),
      put(rod([0.36, 0], 0.6, PALETTE.ember.scale(1.8)), [0, 0.8, 0]),
    ),
  spikes: () => [
    ...rows(9, (index) => put(rod([0.09, 0], 0.34, iron.scale(0.8), 1, 1), [0, 0, 0], index, 0.2)),
    ...rows(9, () => box([0.42, 0.1, 0.16], bark)),
  ],
  tar: () => [
    ...rows(7, () => rod([0.44, 0.44], 0.03, tar, 1, 3)),
    ...rows(2, (index) => put(ball(0.11, tar.scale(2.5), 2), [0.3 * (index % 2), 0.03, 0.15])),
  ],
  pits: () =>
    rows(2, () =>
      join([
        rod([0.34, 0.34], 0.05, TIMBER),
        rod([0.28, 0.28], 0.06, PALETTE.shadow),
        rod([0.07, 0], 0.3, bone, 1, 1),
      ]),
    ),
  kegs: () =>
    arc(3, MODEL_RADII.trap + 1.2, () =>
      join([rod([0.2, 0.2], 0.46, banner), put(rod([0.215, 0.215], 0.07, gold), [0, 0.2, 0])]),
    ),
} satisfies Record<string, () => VertexData[]>;
export type StructureModel = keyof typeof STRUCTURE_MODELS;

const MODEL_BY_LOOK: Partial<Record<CardLook, StructureModel>> = {
  spikedWall: 'wall',
  archerPost: 'post',
  watchtower: 'watchtower',
  belfry: 'belfry',
  granary: 'granary',
  trebuchet: 'trebuchet',
  winch: 'winch',
  brazier: 'brazier',
  tarPit: 'tar',
  pitfall: 'pits',
  powderKeg: 'kegs',
};

export function modelOf({ look, structure }: Card): StructureModel {
  return MODEL_BY_LOOK[look] ?? (structure?.plot === 'trap' ? 'spikes' : 'stakes');
}
