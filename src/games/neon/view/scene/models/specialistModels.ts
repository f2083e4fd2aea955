import { around, ball, bothSides, box, put, rod, stretch, sweep } from '../../../../../render/shapes';
import type { SpecialistLook } from '../../../rules/tuning';
import { GLOW, MATTE, PALETTE } from '../palette';
import { crystal, times, tube, type Head } from './parts';

const { steel, dark, white } = PALETTE;

export const SPECIALIST_HEADS: Record<SpecialistLook, Head> = {
  flak: {
    muzzle: { reach: 0.42, height: 0.62 },
    shapes: (_, color) => [
      put(box([0.3, 0.26, 0.36], steel, MATTE, 0.06), [0, 0.14, -0.08]),
      ...bothSides((side) => [
        put(box([0.17, 0.3, 0.3], color, 0.3, 0.03), [side * 0.25, 0.2, -0.1], 0, -0.6),
        ...[0.18, 0.32].flatMap((x) => [
          tube([side * x, 0.26, 0], 0.035, 0.46, steel, MATTE, 0.7),
          tube([side * x, 0.55, 0.34], 0.055, 0.11, color, GLOW, 0.7),
        ]),
      ]),
    ],
  },
  spotter: {
    muzzle: { reach: 0.3, height: 0.46 },
    shapes: (_, color) => [
      rod([0.2, 0.07], 0.4, steel, MATTE),
      put(
        sweep(
          [
            [0, 0, dark, MATTE],
            [0.25, 0.05, steel, MATTE],
            [0.38, 0.15, steel, MATTE],
            [0.39, 0.151, color, GLOW],
            [0.42, 0.19, color, GLOW],
          ],
          { steps: 3 },
        ),
        [0, 0.38, -0.05],
        0,
        0.8,
      ),
      tube([0, 0.38, -0.05], 0.02, 0.34, white, 0.5, 0.77),
      put(ball(0.08, color, 2, GLOW), [0, 0.63, 0.21]),
    ],
  },
  railgun: {
    muzzle: { reach: 0.9, height: 0.24 },
    shapes: (_, color) => [
      put(box([0.4, 0.3, 0.42], steel, MATTE, 0.07), [0, 0.18, -0.24]),
      put(box([0.06, 0.05, 1.05], color, GLOW), [0, 0.24, 0.33]),
      ...bothSides((side) => put(box([0.07, 0.13, 1.02], steel, MATTE, 0.02), [side * 0.11, 0.24, 0.42])),
      ...times(3, (index) => put(box([0.36, 0.2, 0.06], color, 0.6, 0.02), [0, 0.24, 0.06 + 0.17 * index])),
    ],
  },
  headhunter: {
    muzzle: { reach: 0.8, height: 0.66 },
    shapes: (_, color) => [
      ...around(3, () => put(rod([0.06, 0.03], 0.68, steel, MATTE, 1), [0, 0, 0.27], 0, -0.4)),
      put(box([0.2, 0.17, 0.55], dark, MATTE, 0.04), [0, 0.66, -0.12]),
      tube([0, 0.66, 0.1], 0.035, 0.62, color, GLOW),
      put(box([0.22, 0.08, 0.13], steel, MATTE, 0.02), [0, 0.66, 0.73]),
      put(ball(0.12, color, 2, GLOW), [0, 0.82, -0.08]),
      ...bothSides((side) => put(box([0.3, 0.02, 0.1], color, 0.7), [side * 0.2, 0.68, -0.34], side * 0.7)),
    ],
  },
  gatling: {
    muzzle: { reach: 0.66, height: 0.26 },
    shapes: (_, color) => [
      tube([0, 0.26, -0.34], 0.25, 0.42, steel, MATTE),
      ...times(8, (index) =>
        tube(
          [0.15 * Math.sin(index * 0.785), 0.26 + 0.15 * Math.cos(index * 0.785), 0.05],
          0.032,
          0.6,
          color,
          GLOW,
        ),
      ),
      ...[0.24, 0.5].map((z) => tube([0, 0.26, z], 0.2, 0.05, dark, MATTE)),
      put(box([0.2, 0.06, 0.26], color, 0.6, 0.02), [0, 0.52, -0.14]),
    ],
  },
  scorcher: {
    muzzle: { reach: 0.52, height: 0.22 },
    shapes: (_, color) => [
      put(box([0.24, 0.24, 0.4], dark, MATTE, 0.05), [0, 0.2, 0]),
      put(rod([0.06, 0.17], 0.3, steel, MATTE), [0, 0.22, 0.18], 0, Math.PI / 2),
      put(ball(0.11, PALETTE.gold, 2, GLOW), [0, 0.22, 0.48]),
      ...bothSides((side) =>
        put(stretch(ball(0.16, color, 2, 0.45), [1, 1.7, 1]), [side * 0.22, 0.27, -0.17]),
      ),
    ],
  },
  mortar: {
    muzzle: { reach: 0.3, height: 0.7 },
    shapes: (_, color) => [
      put(box([0.66, 0.14, 0.6], steel, MATTE, 0.05), [0, 0.08, -0.03]),
      tube([0, 0.1, -0.12], 0.25, 0.66, steel, MATTE, 1.05),
      tube([0, 0.62, 0.18], 0.29, 0.08, color, GLOW, 1.05),
      tube([0, 0.66, 0.2], 0.2, 0.05, dark, MATTE, 1.05),
      tube([0, 0.34, 0.02], 0.27, 0.05, color, 0.5, 1.05),
    ],
  },
  repulsor: {
    muzzle: { reach: 0.45, height: 0.3 },
    shapes: (_, color) => [
      put(ball(0.24, steel, 2, MATTE), [0, 0.24, -0.18]),
      ...times(3, (index) => [
        tube([0, 0.3, 0.02 + 0.15 * index], 0.17 + 0.09 * index, 0.05, color, 0.4 + 0.3 * index),
        tube([0, 0.3, 0.03 + 0.15 * index], 0.11 + 0.09 * index, 0.06, dark, MATTE),
      ]),
    ],
  },
  arc: {
    muzzle: { reach: 0, height: 0.74 },
    shapes: (_, color) => [
      rod([0.22, 0.05], 0.36, steel, MATTE),
      put(ball(0.13, color, 2, GLOW), [0, 0.74, 0]),
      ...around(3, () => put(rod([0.05, 0.03], 0.62, steel, MATTE, 1), [0, 0.12, 0.08], 0, 0.55)),
      ...around(3, () => put(ball(0.085, color, 2, GLOW), [0, 0.68, 0.42])),
      ...around(3, () => put(box([0.025, 0.025, 0.36], color, GLOW), [0, 0.71, 0.22])),
    ],
  },
  capacitor: {
    muzzle: { reach: 0, height: 0.62 },
    shapes: (_, color) => [
      rod([0.3, 0.3], 0.5, dark, MATTE, 3),
      ...times(3, (index) => put(rod([0.33, 0.33], 0.06, color, 0.8, 3), [0, 0.06 + 0.15 * index, 0])),
      ...bothSides((side) => [
        put(rod([0.06, 0.06], 0.1, steel, MATTE), [side * 0.14, 0.5, 0]),
        put(ball(0.08, side > 0 ? color : white, 2, GLOW), [side * 0.14, 0.64, 0]),
      ]),
    ],
  },
  cryo: {
    muzzle: { reach: 0, height: 0.4 },
    shapes: (_, color) => [
      rod([0.3, 0.1], 0.14, steel, MATTE),
      put(box([0.4, 0.4, 0.4], color, 0.35, 0.03), [0, 0.5, 0], 0, 0.62, Math.PI / 4),
      ...around(6, () => put(crystal(0.07, 0.36, PALETTE.cyan), [0, 0.1, 0.16], 0, 1.15)),
    ],
  },
  brittle: {
    muzzle: { reach: 0, height: 0.4 },
    shapes: (_, color) => [
      rod([0.2, 0.07], 0.26, dark, MATTE),
      ...bothSides((side) => put(crystal(0.1, 0.8, color), [side * 0.07, 0.1, 0], 0, 0, -side * 0.2)),
      ...around(5, (index) => put(crystal(0.06, 0.24, color), [0, 0.2 + 0.09 * (index % 3), 0.38], 0, 0.3)),
    ],
  },
};
