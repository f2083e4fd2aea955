import { around, ball, bothSides, box, put, rod, stretch, sweep } from '../../../../../render/shapes';
import type { EnemyLook } from '../../../rules/tuning';
import { GLOW, MATTE, PALETTE } from '../palette';
import { dart, SHEEN, times, tube, type EnemyModel } from './parts';

const { dark, white, steel, gold } = PALETTE;

export const MISSION_ENEMY_MODELS = {
  glider: {
    height: 0.95,
    radius: 0.36,
    spread: 0.4,
    bob: 0.06,
    throb: 0,
    shapes: (color) => [
      dart([0, 0, -0.16], 0.09, 0.5, 1, white, 0.5),
      ...bothSides((side) =>
        put(dart([0, 0, 0], 0.17, 0.52, 0.18, color, 0.35), [0, 0, 0.1], side * 2.1, -0.15),
      ),
    ],
  },
  ghost: {
    height: 0.3,
    radius: 0.32,
    spread: 0.24,
    bob: 0.06,
    throb: 0.05,
    shapes: (color) => [
      sweep(
        [
          [0.26, -0.18, color, SHEEN],
          [0.21, 0.08, color, 0.3],
          [0.12, 0.22, color, 0.4],
          [0, 0.26, color, 0.4],
        ],
        { steps: 2 },
      ),
      ...bothSides((side) => put(ball(0.055, dark, 1, MATTE), [side * 0.08, 0.16, 0.14])),
      ...times(3, (index) =>
        put(dart([0, 0, 0], 0.08, 0.3, 0.6, color), [0.13 * (index - 1), -0.12, -0.14], Math.PI),
      ),
    ],
  },
  carrier: {
    height: 0.24,
    radius: 0.5,
    spread: 0.08,
    bob: 0,
    throb: 0,
    shapes: (color) => [
      put(box([0.54, 0.34, 0.62], color, SHEEN, 0.03), [0, 0.03, -0.12]),
      put(box([0.42, 0.22, 0.22], steel, SHEEN, 0.06), [0, -0.04, 0.33]),
      ...times(3, (index) => put(box([0.58, 0.38, 0.04], dark, MATTE), [0, 0.03, -0.33 + 0.21 * index])),
      ...times(2, (index) => put(box([0.22, 0.02, 0.1], gold, GLOW), [0, 0.21, -0.22 + 0.21 * index])),
    ],
  },
  jammer: {
    height: 0.18,
    radius: 0.4,
    spread: 0.12,
    bob: 0,
    throb: 0.03,
    shapes: (color) => [
      put(rod([0.3, 0.22], 0.16, color, SHEEN), [0, -0.1, 0]),
      rod([0.05, 0.03], 0.5, dark, MATTE, 1),
      put(ball(0.09, white, 2, GLOW), [0, 0.55, 0]),
      ...around(3, () => put(box([0.24, 0.3, 0.04], color, 0.6), [0, 0.3, 0.2], 0, 0.4)),
    ],
  },
  curfew: {
    height: 0.5,
    radius: 0.62,
    spread: 0,
    bob: 0.05,
    throb: 0.02,
    shapes: (color) => [
      sweep(
        [
          [0.5, -0.36, color, GLOW],
          [0.52, -0.3, color, 0.4],
          [0.38, -0.14, color, SHEEN],
          [0.33, 0.28, color, SHEEN],
          [0.2, 0.46, color, 0.3],
          [0, 0.5, dark, MATTE],
        ],
        { steps: 3 },
      ),
      put(rod([0.37, 0.36], 0.07, dark, MATTE, 3), [0, 0.04, 0]),
      put(ball(0.14, white, 2, GLOW), [0, 0.6, 0]),
      ...around(
        4,
        () => put(stretch(rod([0.13, 0], 0.8, dark, MATTE, 1), [1, 1, 0.4]), [0, -0.1, 0.42], 0, 0.1),
        Math.PI / 4,
      ),
      ...around(4, () => put(ball(0.06, gold, 1, GLOW), [0, 0.72, 0.5]), Math.PI / 4),
    ],
  },
  tug: {
    height: 0.3,
    radius: 0.62,
    spread: 0,
    bob: 0.02,
    throb: 0,
    shapes: (color) => [
      box([0.78, 0.32, 0.86], color, SHEEN, 0.12),
      dart([0, 0, 0.36], 0.38, 0.42, 0.42, color),
      put(box([0.48, 0.26, 0.36], white, 0.2, 0.05), [0, 0.28, 0.14]),
      put(box([0.5, 0.07, 0.38], dark, MATTE), [0, 0.31, 0.14]),
      ...bothSides((side) => [
        put(rod([0.09, 0.09], 0.5, dark, MATTE), [side * 0.18, 0.14, -0.2]),
        put(rod([0.1, 0.1], 0.07, PALETTE.cyan, GLOW), [side * 0.18, 0.62, -0.2]),
        ...times(3, (index) => put(ball(0.09, dark, 1, MATTE), [side * 0.41, 0.04, 0.26 * (index - 1)])),
      ]),
    ],
  },
  auger: {
    height: 0.4,
    radius: 0.64,
    spread: 0,
    bob: 0.01,
    throb: 0.02,
    shapes: (color) => [
      tube([0, 0, -0.62], 0.37, 0.72, color, SHEEN),
      ...[-0.5, -0.2].map((z) => tube([0, 0, z], 0.39, 0.1, dark, MATTE)),
      ...times(4, (index) =>
        put(
          rod([0.42 - 0.1 * index, 0.26 - 0.085 * index], 0.2, index % 2 ? white : steel, 0.3),
          [0, 0, 0.1 + 0.19 * index],
          0,
          Math.PI / 2,
        ),
      ),
      put(ball(0.11, PALETTE.invalid, 2, GLOW), [0, 0.4, -0.3]),
      ...bothSides((side) => put(box([0.16, 0.26, 0.8], dark, MATTE, 0.07), [side * 0.38, -0.26, -0.25])),
    ],
  },
} satisfies Partial<Record<EnemyLook, EnemyModel>>;
