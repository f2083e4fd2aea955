import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import {
  around,
  ball,
  bothSides,
  box,
  put,
  rod,
  stretch,
  sweep,
  type Triple,
} from '../../../../../../render/shapes';
import type { EnemyLook } from '../../../../rules/maze/setup';
import { PALETTE } from '../../../scene/palette';
import { hex } from '../regions';

// Each body stands on the origin and faces +z. Feet and wings are batches of their own, so that they can move.

const { white } = PALETTE;
const DARK = hex('#1a1030');
const GOLD = hex('#ffd257');

const lump = (color: Color3, [x, y, z]: Triple, at: Triple, steps = 2): VertexData =>
  put(stretch(ball(1, color, steps), [x, y, z]), at);

function eyes([x, y, z]: Triple, size: number): VertexData[] {
  return bothSides((side) => [
    put(ball(size, white.scale(1.3), 2), [side * x, y, z]),
    put(ball(size * 0.62, DARK, 1), [side * x, y + 0.2 * size, z + 0.62 * size]),
  ]);
}

function frog(color: Color3): VertexData[] {
  return [
    lump(color, [0.26, 0.17, 0.25], [0, 0.19, 0], 3),
    ...bothSides((side) => lump(color.scale(0.75), [0.09, 0.12, 0.17], [side * 0.25, 0.13, -0.1])),
    ...eyes([0.12, 0.36, 0.12], 0.085),
    put(box([0.26, 0.02, 0.04], DARK), [0, 0.2, 0.235]),
  ];
}

export interface EnemyModel {
  readonly shapes: (color: Color3) => VertexData[];
  readonly size: number;
  /** Strides in one cell, and how high each lifts it. */
  readonly strides: number;
  readonly bounce: number;
  /** The size of its wings. Without any, it has feet. */
  readonly wings?: number;
}

export const ENEMY_MODELS: Record<EnemyLook, EnemyModel> = {
  hopper: {
    size: 1.1,
    strides: 1.5,
    bounce: 0.14,
    shapes: (color) => [
      lump(color, [0.23, 0.22, 0.23], [0, 0.27, 0], 3),
      ...eyes([0.09, 0.35, 0.16], 0.07),
      put(lump(hex('#6fe08a'), [0.05, 0.1, 0.02], [0, 0.08, 0], 1), [0, 0.46, 0], 0, 0, 0.4),
    ],
  },
  runner: {
    size: 1.1,
    strides: 1,
    bounce: 0.07,
    shapes: (color) => [
      lump(color, [0.15, 0.16, 0.25], [0, 0.24, -0.03]),
      lump(color, [0.14, 0.13, 0.15], [0, 0.38, 0.16]),
      ...bothSides((side) =>
        put(
          lump(color.scale(1.1), [0.05, 0.2, 0.03], [0, 0.18, 0]),
          [side * 0.07, 0.45, 0.1],
          0,
          -0.6,
          -side * 0.2,
        ),
      ),
      ...eyes([0.08, 0.42, 0.25], 0.05),
      put(ball(0.08, white, 1), [0, 0.28, -0.29]),
    ],
  },
  mite: {
    size: 0.62,
    strides: 3,
    bounce: 0.04,
    shapes: (color) => [
      lump(color, [0.24, 0.19, 0.26], [0, 0.24, 0]),
      ...bothSides((side) => [
        put(rod([0.03, 0.015], 0.24, color, 1, 1), [side * 0.08, 0.36, 0.08], 0, 0.4, -side * 0.4),
        put(ball(0.06, DARK, 1), [side * 0.1, 0.3, 0.21]),
      ]),
    ],
  },
  splitter: {
    size: 1.15,
    strides: 1.2,
    bounce: 0.05,
    shapes: (color) => [
      lump(color, [0.26, 0.19, 0.26], [0, 0.22, 0], 3),
      ...around(3, () => put(ball(0.125, hex('#ffb3e0'), 2), [0, 0.43, 0.13]), Math.PI),
      ...eyes([0.1, 0.27, 0.2], 0.06),
    ],
  },
  armoured: {
    size: 1.2,
    strides: 2,
    bounce: 0.015,
    shapes: (color) => [
      sweep(
        [
          [0.3, 0.08, color.scale(0.5)],
          [0.31, 0.14, GOLD],
          [0.27, 0.16, color],
          [0.22, 0.34, color],
          [0.08, 0.42, color],
          [0, 0.56, GOLD],
        ],
        { steps: 2 },
      ),
      lump(hex('#ffc933'), [0.12, 0.1, 0.12], [0, 0.16, 0.29]),
      ...eyes([0.06, 0.21, 0.36], 0.04),
    ],
  },
  leaper: { size: 1.05, strides: 1, bounce: 0.2, shapes: frog },
  flier: {
    size: 1.1,
    strides: 2.5,
    bounce: 0.05,
    wings: 1,
    shapes: (color) => [
      lump(color, [0.15, 0.15, 0.22], [0, 0.2, 0]),
      put(rod([0.06, 0], 0.16, GOLD, 1, 1), [0, 0.2, 0.19], 0, Math.PI / 2),
      put(box([0.2, 0.02, 0.2], color.scale(0.7)), [0, 0.22, -0.26], Math.PI / 4),
      ...eyes([0.08, 0.28, 0.12], 0.05),
    ],
  },
  breaker: {
    size: 1.25,
    strides: 1.5,
    bounce: 0.04,
    shapes: (color) => [
      put(box([0.42, 0.36, 0.5], color, 1, 0.09), [0, 0.27, -0.02]),
      put(box([0.26, 0.16, 0.12], DARK.scale(3), 1, 0.04), [0, 0.2, 0.26]),
      ...bothSides((side) =>
        put(rod([0.07, 0], 0.32, white, 1, 1), [side * 0.17, 0.38, 0.14], 0, 0.8, -side * 0.5),
      ),
      ...eyes([0.1, 0.37, 0.21], 0.05),
    ],
  },
  toad: {
    size: 2,
    strides: 1,
    bounce: 0.1,
    shapes: (color) => [
      ...frog(color),
      put(rod([0.1, 0.12], 0.07, GOLD, 1, 2), [0, 0.35, -0.04]),
      ...around(5, () => put(rod([0.035, 0], 0.1, GOLD, 1, 1), [0, 0.42, 0.09])).map((point) =>
        put(point, [0, 0, -0.04]),
      ),
    ],
  },
  whale: {
    size: 2.6,
    strides: 1.2,
    bounce: 0.04,
    wings: 0.75,
    shapes: (color) => [
      lump(color, [0.22, 0.19, 0.34], [0, 0.2, 0.04], 4),
      lump(white, [0.19, 0.13, 0.3], [0, 0.14, 0.07], 3),
      put(rod([0.14, 0.04], 0.3, color, 1, 2), [0, 0.21, -0.2], 0, -1.3),
      ...bothSides((side) =>
        put(lump(color.scale(0.8), [0.12, 0.02, 0.06], [side * 0.1, 0, 0]), [0, 0.3, -0.5], side * 0.4),
      ),
      ...eyes([0.16, 0.25, 0.23], 0.04),
    ],
  },
  ram: {
    size: 2,
    strides: 1.6,
    bounce: 0.025,
    shapes: (color) => [
      ...[-0.12, 0.06].map((z) => lump(color, [0.22, 0.2, 0.2], [0, 0.27, z], 3)),
      lump(DARK.scale(3.5), [0.1, 0.11, 0.13], [0, 0.33, 0.26]),
      ...bothSides((side) =>
        [0, 1, 2, 3, 4].map((coil) =>
          put(ball(0.065 - 0.007 * coil, GOLD, 2), [
            side * (0.1 + 0.025 * coil),
            0.38 + 0.09 * Math.cos(coil * 1.1),
            0.2 - 0.09 * Math.sin(coil * 1.1),
          ]),
        ),
      ),
      ...eyes([0.055, 0.38, 0.34], 0.03),
    ],
  },
};

export function foot(): VertexData {
  return lump(white, [0.07, 0.045, 0.1], [0, 0.04, 0], 1);
}

/** It lies along +z from its hinge, so that pitching it flaps it. */
export function wing(): VertexData {
  return lump(white, [0.12, 0.02, 0.22], [0, 0, 0.26]);
}
