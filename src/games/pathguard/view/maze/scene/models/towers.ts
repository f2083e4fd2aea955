import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import { around, ball, box, put, rod, sweep } from '../../../../../../render/shapes';
import { PALETTE } from '../../../scene/palette';
import { hex } from '../regions';

// Every model faces +z. White parts take the colour of their instance.

export const TOWER_HEIGHT = 0.4;

const { white, towerTrim: trim, shot } = PALETTE;
const STONE = hex('#d2c8ff');
const SHADE = hex('#7a6fd0');
const WINDOW = hex('#ffd98a').scale(2);

const slits = (radius: number): VertexData[] =>
  around(4, () => put(box([0.06, 0.11, 0.02], WINDOW), [0, 0.2, radius]));

/** Three builds of tower, so that a wall of them is not a row of copies. */
export const TOWER_BODIES: readonly (() => VertexData[])[] = [
  () => [
    sweep(
      [
        [0.37, 0, trim],
        [0.31, 0.08, SHADE],
        [0.28, 0.3, STONE],
        [0.34, 0.34, STONE],
        [0.34, 0.4, STONE],
        [0.25, 0.4, SHADE],
        [0, 0.38, trim],
      ],
      { steps: 3 },
    ),
    ...around(6, () => put(box([0.13, 0.09, 0.08], STONE), [0, 0.44, 0.29])),
    ...slits(0.29).slice(0, 2),
  ],
  () => [
    sweep(
      [
        [0.08, 0, trim],
        [0.04, 0.08, SHADE],
        [0.02, 0.33, STONE],
        [0.07, 0.35, STONE],
        [0.07, 0.4, STONE],
        [0, 0.4, SHADE],
      ],
      { steps: 1, halfX: 0.26, halfZ: 0.26 },
    ),
    ...around(4, () => put(box([0.14, 0.1, 0.14], STONE), [0.25, 0.45, 0.25])),
    ...slits(0.29),
  ],
  () => [
    sweep(
      [
        [0.39, 0, trim],
        [0.35, 0.1, SHADE],
        [0.29, 0.14, STONE],
        [0.25, 0.3, STONE],
        [0.36, 0.33, hex('#c9a27e')],
        [0.36, 0.4, hex('#e8c69e')],
        [0, 0.4, SHADE],
      ],
      { steps: 2 },
    ),
    ...slits(0.27).slice(2),
  ],
];

/** Its cap takes the instance's colour. */
export function towerHead(): VertexData[] {
  return [
    sweep(
      [
        [0.17, 0, white.scale(0.7)],
        [0.18, 0.1, white],
        [0.11, 0.2, white],
        [0, 0.28, white],
      ],
      { steps: 2, smooth: true },
    ),
    put(
      sweep(
        [
          [0.05, 0, trim],
          [0.05, 0.26, trim],
          [0.065, 0.27, shot],
          [0.065, 0.32, shot],
          [0, 0.32, shot],
        ],
        { steps: 1 },
      ),
      [0, 0.1, 0],
      0,
      Math.PI / 2,
    ),
  ];
}

/** The wall between two neighbours, one cell long. */
export function curtain(): VertexData[] {
  return [
    sweep(
      [
        [0.06, 0, SHADE.scale(0.7)],
        [0.02, 0.26, STONE],
        [0, 0.27, STONE],
      ],
      { steps: 1, halfX: 0.13, halfZ: 0.36 },
    ),
  ];
}

/** Between two diagonal towers, to show that nothing slips through. */
export function palisade(): VertexData[] {
  return [-0.24, -0.08, 0.08, 0.24].map((z) =>
    put(
      sweep(
        [
          [0.075, 0, SHADE],
          [0.075, 0.2, STONE],
          [0, 0.3, STONE],
        ],
        { steps: 1 },
      ),
      [0, 0, z],
    ),
  );
}

/** One cell of a machine. They butt together, and the top takes the machine's colour. */
export function plinth(): VertexData[] {
  const dark = hex('#5a5a78');
  return [
    sweep(
      [
        [0.1, 0, dark.scale(0.4)],
        [0.08, 0.2, dark],
        [0.1, 0.21, white],
        [0.08, 0.27, white],
        [0.03, 0.27, dark.scale(1.3)],
        [0, 0.27, dark.scale(1.3)],
      ],
      { steps: 1, halfX: 0.4, halfZ: 0.4 },
    ),
    put(rod([0.13, 0.09], 0.05, white, 1, 2), [0, 0.27, 0]),
  ];
}

/** It circles an upgraded machine. */
export function crown(): VertexData[] {
  return around(5, () => put(ball(0.075, hex('#ffd257').scale(1.5), 1), [0, 0, 0.52]));
}
