import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import { bothSides, box, put } from '../../../../../render/shapes';
import { GLOW, MATTE, PALETTE } from '../palette';
import { times } from './parts';

const { steel, dark, valid, invalid, gold } = PALETTE;

export const FIXTURES = ['arch', 'grille', 'plinth', 'wall', 'barrier'] as const;
export type Fixture = (typeof FIXTURES)[number];

export const PLINTH_HEIGHT = 0.36;

/** Each faces along its road. */
export const FIXTURE_MODELS: Record<Fixture, () => VertexData[]> = {
  // The roof has a slot along it, through which what is inside can be made out.
  arch: () => [
    put(box([1.1, 0.07, 0.1], steel.scale(0.7), MATTE, 0.02), [0, 0.64, 0]),
    ...bothSides((side) => [
      put(box([0.1, 0.5, 1], dark, MATTE), [side * 0.53, 0.25, 0]),
      put(box([0.36, 0.06, 1], steel.scale(0.5), MATTE), [side * 0.4, 0.55, 0], 0, 0, -side * 0.35),
      put(box([0.03, 0.03, 1], gold.scale(0.55), GLOW), [side * 0.23, 0.63, 0]),
    ]),
  ],
  /** For a bend or a meeting of roads. */
  grille: () => [
    put(box([1.1, 0.1, 1.1], steel.scale(0.5), MATTE, 0.04), [0, 0.6, 0]),
    ...times(3, (index) => put(box([0.6, 0.02, 0.1], dark, MATTE), [0, 0.66, 0.22 * (index - 1)])),
  ],
  plinth: () => [
    put(box([1, PLINTH_HEIGHT - 0.04, 1], steel, MATTE, 0.1), [0, PLINTH_HEIGHT / 2 - 0.02, 0]),
    put(box([0.8, 0.03, 0.8], valid.scale(0.8), GLOW), [0, PLINTH_HEIGHT - 0.03, 0]),
    put(box([0.72, 0.03, 0.72], valid.scale(0.16), GLOW), [0, PLINTH_HEIGHT - 0.015, 0]),
    ...[0, Math.PI / 2].map((yaw) =>
      put(box([0.22, 0.01, 0.04], valid, GLOW), [0, PLINTH_HEIGHT + 0.005, 0], yaw),
    ),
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
