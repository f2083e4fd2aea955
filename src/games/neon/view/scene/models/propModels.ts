import { Color3 } from '@babylonjs/core/Maths/math.color';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import { ball, bothSides, box, put, rod, sweep } from '../../../../../render/shapes';
import type { District } from '../../../rules/mission/tuning';
import { GLOW, MATTE, PALETTE } from '../palette';
import { times } from './parts';

// Scenery for the empty parts of a mission's roof. It is low and dull, so that none of it is taken for a tower.

const hex = (color: string): Color3 => Color3.FromHexString(color);
const { dark, steel } = PALETTE;
const [RUST, GREY, MOSS] = [hex('#6a3c20'), hex('#3a4652'), hex('#1c5248')];
const [WOOD, CLOTH, PAPER] = [hex('#4a2418'), hex('#a08468'), hex('#ff8a3c')];
const [SLATE, SNOW] = [hex('#3c4a78'), hex('#8fa2cc')];

function container(color: Color3, x: number, y: number): VertexData[] {
  return [
    put(box([0.36, 0.22, 0.9], color, MATTE), [x, y + 0.11, 0]),
    ...times(4, (rib) =>
      put(box([0.38, 0.24, 0.05], color.scale(0.6), MATTE), [x, y + 0.11, 0.27 * rib - 0.405]),
    ),
  ];
}

function drum(color: Color3, index: number): VertexData {
  const [x, z] = [0.24 * Math.cos(2.1 * index), 0.24 * Math.sin(2.1 * index)];
  return put(rod([0.15, 0.15], 0.26, color.scale(0.7 + 0.15 * index), MATTE, 2), [x, 0, z]);
}

/** A counter under a striped awning. */
function stall(stripe: Color3): VertexData[] {
  return [
    put(box([0.7, 0.2, 0.5], WOOD, MATTE), [0, 0.1, 0]),
    put(box([0.6, 0.04, 0.62], PAPER.scale(0.8), GLOW), [0, 0.2, 0]),
    ...times(5, (index) =>
      bothSides((side) =>
        put(
          box([0.17, 0.02, 0.36], index % 2 ? CLOTH : stripe, 0.15),
          [0.17 * (index - 2), 0.37, side * 0.16],
          0,
          side * 0.45,
        ),
      ),
    ),
  ];
}

function dish(): VertexData {
  const outline = [
    [0, 0, SLATE, MATTE],
    [0.34, 0.13, SNOW, MATTE],
    [0.3, 0.12, SNOW, MATTE],
    [0, 0.03, SLATE, MATTE],
  ] as const;
  return put(sweep(outline, { steps: 3 }), [0, 0.2, 0], 0, -0.5);
}

export const PROP_MODELS: Record<District, () => VertexData[][]> = {
  docks: () => [
    [...container(RUST, -0.21, 0), ...container(GREY, 0.21, 0), ...container(MOSS, 0.05, 0.23)],
    [...container(GREY, -0.21, 0), ...container(RUST.scale(0.8), 0.21, 0)],
    times(3, (index) => drum(index ? MOSS : RUST, index)),
  ],
  market: () => [
    stall(hex('#a82830')),
    stall(hex('#1f6f68')),
    [
      put(rod([0.24, 0.24], 0.16, WOOD.scale(1.6), MATTE, 2), [0, 0, 0]),
      ...times(3, (index) =>
        put(put(box([0.14, 0.1, 0.14], WOOD, MATTE), [0.36, 0.05, 0]), [0, 0, 0], 2.1 * index),
      ),
      put(ball(0.07, PAPER, 1, GLOW), [0, 0.24, 0]),
    ],
  ],
  spire: () => [
    [rod([0.16, 0.07], 0.22, dark, MATTE, 1), dish()],
    bothSides((side) => [
      put(box([0.86, 0.03, 0.36], SNOW.scale(0.8), MATTE), [0, 0.12, side * 0.22], 0, -0.4),
      ...times(3, (pane) =>
        put(box([0.25, 0.05, 0.3], hex('#0c1020'), MATTE), [0.28 * (pane - 1), 0.12, side * 0.22], 0, -0.4),
      ),
    ]),
    [
      put(box([0.8, 0.24, 0.5], SLATE, MATTE, 0.03), [0, 0.12, 0]),
      ...bothSides((side) => [
        put(rod([0.16, 0.16], 0.02, dark.scale(0.5), MATTE, 2), [side * 0.19, 0.24, 0]),
        put(box([0.28, 0.02, 0.05], steel.scale(0.7), MATTE), [side * 0.19, 0.27, 0], side),
      ]),
    ],
  ],
};
