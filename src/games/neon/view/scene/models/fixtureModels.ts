import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import { bothSides, box, put } from '../../../../../render/shapes';
import { GLOW, MATTE, PALETTE } from '../palette';
import { times } from './parts';

const { steel, dark, valid, invalid, gold } = PALETTE;

export const FIXTURES = ['arch', 'plinth', 'wall', 'barrier'] as const;
export type Fixture = (typeof FIXTURES)[number];

export const PLINTH_HEIGHT = 0.26;

/** Each faces along its road. */
export const FIXTURE_MODELS: Record<Fixture, () => VertexData[]> = {
  // Open ribs, so that what is inside can still be made out.
  arch: () => [
    ...times(3, (index) =>
      put(box([1.08, 0.06, 0.17], steel.scale(0.55), MATTE, 0.02), [0, 0.62, (index - 1) / 3]),
    ),
    ...bothSides((side) => [
      put(box([0.12, 0.62, 1], dark, MATTE), [side * 0.52, 0.31, 0]),
      put(box([0.04, 0.03, 1], steel, 0.5), [side * 0.54, 0.66, 0]),
    ]),
  ],
  plinth: () => [
    put(box([0.92, PLINTH_HEIGHT - 0.04, 0.92], steel.scale(0.6), MATTE, 0.02), [
      0,
      PLINTH_HEIGHT / 2 - 0.02,
      0,
    ]),
    put(box([0.88, 0.03, 0.88], valid.scale(0.8), GLOW), [0, PLINTH_HEIGHT - 0.03, 0]),
    put(box([0.78, 0.03, 0.78], valid.scale(0.16), GLOW), [0, PLINTH_HEIGHT - 0.015, 0]),
  ],
  wall: () =>
    times(5, (index) =>
      put(
        box([0.2, 0.42 - 0.07 * (index % 3), 0.26], index % 2 ? dark : gold, index % 2 ? MATTE : 0.3, 0.02),
        [0.2 * (index - 2), 0.18, 0],
        0.2 * (index % 2),
      ),
    ),
  barrier: () => [
    put(box([0.9, 0.07, 0.09], invalid, GLOW), [0, 0.16, 0]),
    ...bothSides((side) => put(box([0.11, 0.26, 0.14], steel, MATTE, 0.02), [side * 0.46, 0.13, 0])),
  ],
};
