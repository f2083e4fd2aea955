import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import { around, bothSides, box, put, rod, stretch, sweep, type Ring } from '../../../../render/shapes';
import { PALETTE } from './palette';

const { wood, iron, gold, shadow } = PALETTE;

/** The keep's models are built for a tower of radius 1. */
export const ROOF_HEIGHT = 1.55;

export function keep({
  stone,
  oldStone,
  banner,
}: Record<'stone' | 'oldStone' | 'banner', Color3> = PALETTE): VertexData[] {
  const levels = [0, 1, 2, 3, 4].flatMap((course): Ring[] => {
    const [radius, y, color] = [
      0.9 - course * 0.025,
      0.22 + course * 0.22,
      course % 2 ? stone : stone.scale(0.88),
    ];
    return [
      [radius - 0.02, y, oldStone],
      [radius, y + 0.025, color],
      [radius - 0.01, y + 0.22, color],
    ];
  });
  const wall = sweep(
    [
      [1, 0, oldStone],
      [0.96, 0.2, oldStone],
      ...levels,
      [0.95, 1.44, oldStone],
      [0.95, 1.62, stone],
      [0.76, 1.62, stone],
      [0.76, ROOF_HEIGHT, oldStone],
      [0, ROOF_HEIGHT, wood],
    ],
    { steps: 4 },
  );
  return [
    wall,
    put(rod([0.03, 0.025], 1.15, wood, 1, 1), [0.62, 1.6, 0.6]),
    put(
      stretch(put(rod([0.2, 0], 0.75, banner.scale(1.7), 1, 1), [0, 0, 0], 0, 0, -Math.PI / 2), [1, 1, 0.15]),
      [0.64, 2.52, 0.6],
    ),
    ...around(10, () => put(box([0.3, 0.24, 0.19], stone, 1, 0.025), [0, 1.72, 0.85])),
    ...around(4, () => put(box([0.3, 0.7, 0.04], banner), [0, 1.02, 0.91]), Math.PI / 4),
    ...around(4, () => put(box([0.11, 0.11, 0.05], gold), [0, 1.08, 0.92], 0, 0, Math.PI / 4), Math.PI / 4),
    ...around(4, () => put(box([0.11, 0.3, 0.06], shadow), [0, 1, 0.82])),
  ];
}

export function ballista(): VertexData[] {
  return [
    rod([0.2, 0.12], 0.22, wood),
    put(box([0.14, 0.1, 0.95], wood), [0, 0.28, 0.1]),
    put(rod([0.06, 0], 0.25, iron, 1, 1), [0, 0.34, 0.5], 0, Math.PI / 2),
    ...bothSides((side) => [
      put(box([0.55, 0.07, 0.08], gold), [side * 0.26, 0.3, 0.3], side * 0.42),
      put(box([0.62, 0.015, 0.015], PALETTE.bone), [side * 0.25, 0.31, 0], side * -0.62),
    ]),
  ];
}

/** One arm of the blades that circle the walls. It reaches to 1 along +z. */
export function blade(): VertexData[] {
  const edge = (length: number): VertexData =>
    stretch(put(rod([0.12, 0], length, iron, 1, 1), [0, 0, 0], 0, 0, -Math.PI / 2), [1, 0.18, 1]);
  return [
    put(box([0.07, 0.06, 0.5], gold.scale(0.8)), [0, 0.02, 0.7]),
    put(box([0.09, 0.08, 0.09], gold), [0, 0.02, 0.92]),
    put(edge(0.6), [0, 0.02, 0.9], 0.35),
    put(edge(0.16), [0, 0.02, 0.93], Math.PI - 0.2),
  ];
}

export function spike(): VertexData {
  return put(rod([0.08, 0], 0.6, iron, 1, 1), [0, 0.1, 0.85], 0, 1);
}

export function arrow(): VertexData[] {
  return [
    box([0.035, 0.035, 0.5], PALETTE.bone),
    put(rod([0.06, 0], 0.16, iron, 1, 1), [0, 0, 0.22], 0, Math.PI / 2),
  ];
}
