import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import { around, ball, bothSides, box, put, rod, sweep } from '../../../../../render/shapes';
import type { TowerLook } from '../../../rules/tuning';
import { GLOW, MATTE, PALETTE, TOWER_COLORS } from '../palette';
import { crystal, times, tube, type Head } from './parts';
import { SPECIALIST_HEADS } from './specialistModels';

const { steel, dark, white } = PALETTE;

export const SEGMENT_HEIGHT = 0.12;

/** One stacked segment of a tower's body. It is grey with a white band, and is tinted with the tower's colour. */
export function segment(): VertexData {
  const grey = white.scale(0.3);
  return sweep(
    [
      [0.4, 0, grey, MATTE],
      [0.37, 0.05, grey, MATTE],
      [0.37, 0.051, white, GLOW],
      [0.34, 0.11, white, GLOW],
      [0.34, 0.111, grey, MATTE],
      [0.31, SEGMENT_HEIGHT, grey, MATTE],
      [0, SEGMENT_HEIGHT, grey, MATTE],
    ],
    { steps: 2 },
  );
}

export const HEADS: Record<TowerLook, Head> = {
  ...SPECIALIST_HEADS,
  blaster: {
    muzzle: { reach: 0.5, height: 0.16 },
    shapes: (tier, color) => [
      put(box([0.38 + 0.07 * tier, 0.26, 0.4], steel, MATTE, 0.07), [0, 0.15, -0.04]),
      put(box([0.2, 0.05, 0.22], color, GLOW), [0, 0.28, -0.04]),
      ...times(tier + 1, (index) => {
        const x = (index - tier / 2) * 0.15;
        return [
          tube([x, 0.16, 0.1], 0.05, 0.32, steel, MATTE),
          tube([x, 0.16, 0.38], 0.065, 0.1, color, GLOW),
        ];
      }),
    ],
  },
  sniper: {
    muzzle: { reach: 0.8, height: 0.5 },
    shapes: (tier, color) => [
      rod([0.15, 0.05], 0.45, steel, MATTE, 1),
      put(box([0.16, 0.15, 0.42], steel, MATTE, 0.03), [0, 0.5, -0.12]),
      tube([0, 0.62, -0.22], 0.045, 0.24, color, GLOW),
      tube([0, 0.5, 0], 0.028, 0.8, color, GLOW),
      ...times(tier + 1, (index) => tube([0, 0.5, 0.68 - index * 0.2], 0.07, 0.07, steel, MATTE)),
      ...(tier > 0
        ? bothSides((side) =>
            put(
              box([0.14 * tier, 0.025, 0.16], color, GLOW),
              [side * (0.08 + 0.07 * tier), 0.52, -0.24],
              side * 0.5,
            ),
          )
        : []),
    ],
  },
  rapid: {
    muzzle: { reach: 0.48, height: 0.2 },
    shapes: (tier, color) => [
      tube([0, 0.2, -0.24], 0.17, 0.32, steel, MATTE),
      ...times(4 + tier, (index) => {
        const angle = (index * 2 * Math.PI) / (4 + tier);
        return tube(
          [0.1 * Math.sin(angle), 0.2 + 0.1 * Math.cos(angle), 0.05],
          0.028,
          0.38 + 0.03 * tier,
          color,
          GLOW,
        );
      }),
      tube([0, 0.2, 0.26], 0.145, 0.05, dark, MATTE),
      ...bothSides((side) => [
        put(rod([0.11, 0.11], 0.2 + 0.08 * tier, dark, MATTE), [side * 0.25, 0.04, -0.12]),
        put(rod([0.075, 0.075], 0.02, color, GLOW), [side * 0.25, 0.24 + 0.08 * tier, -0.12]),
      ]),
    ],
  },
  cannon: {
    muzzle: { reach: 0.42, height: 0.5 },
    shapes: (tier, color) => [
      put(ball(0.27, steel, 3, MATTE), [0, 0.16, -0.04]),
      tube([0, 0.2, 0], 0.14 + 0.015 * tier, 0.5, dark, MATTE, 0.62),
      ...times(tier + 1, (index) => {
        const along = 0.45 - 0.1 * index;
        return tube(
          [0, 0.2 + along * Math.sin(0.62), along * Math.cos(0.62)],
          0.165 + 0.015 * tier,
          0.045,
          color,
          GLOW,
          0.62,
        );
      }),
      ...bothSides((side) =>
        put(box([0.07, 0.2 + 0.05 * tier, 0.3], color, 0.45, 0.02), [side * 0.29, 0.12, -0.06]),
      ),
    ],
  },
  shock: {
    muzzle: { reach: 0, height: 0.66 },
    shapes: (tier, color) => [
      rod([0.1, 0.04], 0.58, steel, MATTE),
      ...times(tier + 2, (index) =>
        put(
          rod(
            [0.27 - 0.055 * index, 0.25 - 0.055 * index],
            0.03,
            index % 2 ? color : dark,
            index % 2 ? 0.3 : MATTE,
          ),
          [0, 0.1 + (index * 0.42) / (tier + 2), 0],
        ),
      ),
      put(ball(0.11 + 0.015 * tier, color, 2, GLOW), [0, 0.66, 0]),
      ...around(2 * tier, () => put(rod([0.04, 0], 0.5, steel, MATTE, 1), [0, 0.1, 0.3], 0, -0.12)),
    ],
  },
  ice: {
    muzzle: { reach: 0, height: 0.4 },
    shapes: (tier, color) => [
      crystal(0.19, 0.75, color),
      ...around(3 + 2 * tier, () => put(crystal(0.09, 0.42 + 0.03 * tier, color), [0, 0, 0.1], 0, 0.7)),
    ],
  },
};

export function head(look: TowerLook, tier: number): VertexData[] {
  return HEADS[look].shapes(tier, TOWER_COLORS[look]);
}
