import { around, ball, bothSides, box, put, rod, sweep } from '../../../../../render/shapes';
import type { EnemyLook } from '../../../rules/tuning';
import { GLOW, MATTE, PALETTE } from '../palette';
import { MISSION_ENEMY_MODELS } from './missionEnemyModels';
import { dart, SHEEN, type EnemyModel } from './parts';

const { dark, white } = PALETTE;

export const ENEMY_MODELS: Record<EnemyLook, EnemyModel> = {
  ...MISSION_ENEMY_MODELS,
  drone: {
    height: 0.46,
    radius: 0.25,
    spread: 0.31,
    bob: 0.05,
    throb: 0,
    shapes: (color) => [
      ball(0.145, color, 2, 0.3),
      ...bothSides((side) =>
        put(box([0.46, 0.025, 0.08], color.scale(0.75), SHEEN), [0, 0, 0], (side * Math.PI) / 4),
      ),
    ],
  },
  cruiser: {
    height: 0.2,
    radius: 0.36,
    spread: 0.17,
    bob: 0.015,
    throb: 0,
    shapes: (color) => [
      box([0.34, 0.15, 0.5], color, SHEEN, 0.05),
      dart([0, 0, 0.2], 0.17, 0.24, 0.45, color),
      put(box([0.2, 0.1, 0.22], white, 0.7, 0.04), [0, 0.1, 0.03]),
      ...bothSides((side) => [
        put(box([0.1, 0.1, 0.32], dark, MATTE), [side * 0.22, -0.02, -0.12]),
        put(box([0.025, 0.2, 0.15], color, GLOW), [side * 0.22, 0.1, -0.24], 0, -0.4),
      ]),
    ],
  },
  tank: {
    height: 0.2,
    radius: 0.46,
    spread: 0.08,
    bob: 0,
    throb: 0,
    shapes: (color) => [
      box([0.46, 0.2, 0.66], color.scale(0.75), SHEEN, 0.04),
      put(rod([0.21, 0.16], 0.17, color, SHEEN), [0, 0.1, -0.05]),
      put(rod([0.05, 0.05], 0.45, white, 0.6), [0, 0.19, 0.08], 0, Math.PI / 2),
      ...bothSides((side) => [
        put(box([0.17, 0.24, 0.78], dark, MATTE, 0.07), [side * 0.29, -0.07, 0]),
        put(box([0.05, 0.02, 0.6], color, GLOW), [side * 0.3, 0.055, 0]),
      ]),
    ],
  },
  speedster: {
    height: 0.22,
    radius: 0.26,
    spread: 0.32,
    bob: 0.01,
    throb: 0,
    shapes: (color) => [
      dart([0, 0, -0.2], 0.08, 0.62, 1, color, 0.6),
      ...bothSides((side) => put(dart([0, 0, 0], 0.09, 0.34, 0.25, color, 0.4), [0, 0, -0.03], side * 2.45)),
    ],
  },
  shieldBearer: {
    height: 0.34,
    radius: 0.44,
    spread: 0.16,
    bob: 0.02,
    throb: 0,
    shapes: (color) => [
      put(rod([0.1, 0.19], 0.36, color.scale(0.6), SHEEN, 1), [0, -0.24, -0.06], Math.PI / 4),
      put(ball(0.1, white, 2, 0.7), [0, 0.22, -0.04]),
      ...bothSides((side) =>
        put(box([0.24, 0.44, 0.05], color, 0.55, 0.02), [side * 0.11, -0.04, 0.17], side * 0.45),
      ),
    ],
  },
  mutant: {
    height: 0.22,
    radius: 0.36,
    spread: 0.2,
    bob: 0,
    throb: 0.12,
    shapes: (color) => [
      ball(0.22, color.scale(0.7), 2, SHEEN),
      put(ball(0.15, color, 2, 0.3), [0.1, 0.04, 0.19]),
      put(ball(0.14, color.scale(0.55), 2, SHEEN), [-0.15, -0.04, -0.14]),
      put(ball(0.06, PALETTE.pink, 1, GLOW), [0.11, 0.13, 0.29]),
      ...around(5, (index) =>
        put(rod([0.055, 0], 0.3 + 0.06 * (index % 3), color, GLOW, 1), [0, 0.05, 0.08], 0, 0.75),
      ),
    ],
  },
  // It keeps within the road, and is tall where it cannot be wide.
  boss: {
    height: 0.42,
    radius: 0.6,
    spread: 0,
    bob: 0.04,
    throb: 0.02,
    shapes: (color) => [
      sweep(
        [
          [0, -0.35, dark, MATTE],
          [0.5, -0.08, color, MATTE],
          [0.53, -0.02, color, GLOW],
          [0.49, 0.03, color, 0.4],
          [0.28, 0.16, color, 0.4],
          [0.26, 0.17, dark, MATTE],
          [0.2, 0.34, color, SHEEN],
          [0, 0.34, dark, MATTE],
        ],
        { steps: 2 },
      ),
      put(ball(0.13, PALETTE.gold, 2, 0.7), [0, 0.42, 0]),
      ...around(6, () => put(rod([0.075, 0], 0.42, white, 0.4, 1), [0, 0.06, 0.38], 0, 0.12)),
      ...bothSides((side) => dart([side * 0.22, -0.08, 0.3], 0.13, 0.5, 0.7, color)),
    ],
  },
};
