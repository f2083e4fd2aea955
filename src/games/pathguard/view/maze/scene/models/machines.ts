import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import { around, ball, bothSides, box, put, rod, sweep, type Ring } from '../../../../../../render/shapes';
import type { MachineLook } from '../../../../rules/maze/setup';
import { MACHINES } from '../../looks';
import { hex } from '../regions';

// Each stands on the origin, which is the top of its plinths, and faces +z.

const IRON = hex('#454a86');
const STEEL = hex('#d5d8ff');
const BRASS = hex('#e8b04a');

const forward = (outline: readonly Ring[], y: number, z: number, pitch = Math.PI / 2): VertexData =>
  put(sweep(outline, { steps: 3 }), [0, y, z], 0, pitch);

const colorOf = (look: MachineLook, brightness = 1): ReturnType<typeof hex> =>
  hex(MACHINES[look].color).scale(brightness);

interface MachineModel {
  readonly shapes: () => VertexData[];
  /** Where its shots leave it. */
  readonly muzzleHeight: number;
  readonly turns: boolean;
}

export const MACHINE_MODELS: Record<MachineLook, MachineModel> = {
  lance: {
    muzzleHeight: 0.26,
    turns: false,
    shapes: () => {
      const glow = colorOf('lance', 1.7);
      const spear = (): VertexData =>
        forward(
          [
            [0.12, 0, STEEL],
            [0.1, 0.5, STEEL],
            [0.19, 0.52, BRASS],
            [0.19, 0.62, BRASS],
            [0.09, 0.64, STEEL],
            [0.08, 0.98, STEEL],
            [0.18, 1.06, glow],
            [0, 1.55, glow],
          ],
          0.26,
          0,
        );
      return [
        ...around(2, spear),
        put(ball(0.27, glow, 3), [0, 0.3, 0]),
        ...bothSides((side) => put(box([0.34, 0.24, 0.14], IRON), [0, 0.1, side * 0.57])),
      ];
    },
  },
  mortar: {
    muzzleHeight: 0.75,
    turns: true,
    shapes: () => [
      rod([0.44, 0.38], 0.12, IRON, 1, 3),
      forward(
        [
          [0, -0.1, IRON],
          [0.28, 0, colorOf('mortar')],
          [0.33, 0.3, colorOf('mortar')],
          [0.3, 0.55, colorOf('mortar')],
          [0.37, 0.57, BRASS],
          [0.37, 0.68, BRASS],
          [0.26, 0.68, IRON],
          [0.24, 0.4, IRON.scale(0.3)],
          [0, 0.4, colorOf('mortar', 1.5)],
        ],
        0.2,
        -0.1,
        0.55,
      ),
      ...bothSides((side) => put(box([0.1, 0.4, 0.3], STEEL, 1, 0.03), [side * 0.37, 0.24, 0])),
    ],
  },
  bell: {
    muzzleHeight: 0.5,
    turns: false,
    shapes: () => [
      sweep(
        [
          [0, 0.24, IRON],
          [0.44, 0.16, BRASS],
          [0.45, 0.22, colorOf('bell', 0.85)],
          [0.33, 0.36, colorOf('bell', 0.85)],
          [0.27, 0.66, colorOf('bell', 0.85)],
          [0.16, 0.8, colorOf('bell', 0.95)],
          [0, 0.84, BRASS],
        ],
        { steps: 4, smooth: true },
      ),
      ...bothSides((side) => put(rod([0.1, 0.07], 0.95, STEEL), [side * 0.62, 0, 0])),
      put(box([1.5, 0.12, 0.18], IRON, 1, 0.03), [0, 0.95, 0]),
      put(ball(0.1, BRASS, 2), [0, 1.06, 0]),
    ],
  },
  mast: {
    muzzleHeight: 1.15,
    turns: true,
    shapes: () => [
      ...around(3, () => put(rod([0.06, 0.04], 0.95, STEEL, 1, 1), [0, 0, 0.33], 0, -0.27)),
      sweep(
        [
          [0.1, 0.8, IRON],
          [0.28, 0.9, colorOf('mast')],
          [0.3, 1.04, colorOf('mast')],
          [0.24, 1.04, IRON],
          [0, 1, IRON],
        ],
        { steps: 2 },
      ),
      put(box([0.09, 0.09, 0.75], BRASS), [0, 1.15, 0.12]),
      ...bothSides((side) =>
        put(box([0.42, 0.06, 0.08], colorOf('mast', 1.5)), [side * 0.2, 1.15, 0.28], side * 0.45),
      ),
    ],
  },
  coil: {
    muzzleHeight: 0.9,
    turns: false,
    shapes: () => [
      rod([0.2, 0.08], 0.75, IRON, 1, 2),
      ...[0, 1, 2].map((turn) => {
        const [radius, y] = [0.42 - 0.09 * turn, 0.12 + 0.2 * turn];
        return sweep(
          [
            [0.1, y, BRASS],
            [radius, y - 0.03, BRASS],
            [radius, y + 0.05, colorOf('coil')],
            [0.1, y + 0.08, STEEL],
          ],
          { steps: 3 },
        );
      }),
      put(ball(0.23, colorOf('coil', 1.7), 3), [0, 0.9, 0]),
    ],
  },
  cannon: {
    muzzleHeight: 0.5,
    turns: true,
    shapes: () => [
      rod([0.55, 0.48], 0.14, IRON, 1, 3),
      forward(
        [
          [0, -0.45, STEEL],
          [0.3, -0.3, colorOf('cannon')],
          [0.33, 0.1, colorOf('cannon')],
          [0.35, 0.12, BRASS],
          [0.35, 0.22, BRASS],
          [0.26, 0.24, STEEL],
          [0.21, 0.95, STEEL],
          [0.28, 0.98, colorOf('cannon')],
          [0.28, 1.12, colorOf('cannon')],
          [0.16, 1.12, IRON],
          [0, 0.9, IRON.scale(0.2)],
        ],
        0.42,
        0,
        1.42,
      ),
      ...bothSides((side) =>
        put(rod([0.3, 0.3], 0.12, IRON, 1, 2), [side * 0.4 + 0.06, 0.34, 0], 0, 0, Math.PI / 2),
      ),
    ],
  },
};
