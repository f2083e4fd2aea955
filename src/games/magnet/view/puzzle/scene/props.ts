import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import { around, ball, bothSides, box, put, rod, stretch, sweep } from '../../../../../render/shapes';
import type { Random } from '../../../../../sim/state/Random';
import { PALETTE } from '../../scene/palette';
import { hex, INKS } from './colors';

// Each prop stands on the origin, and is about one cell across.

export type Prop = (random: Random) => VertexData[];

const { cream, white, yellow, red, orange } = PALETTE;
const LEAF = hex('#3f9f45');
const STEEL = hex('#b4bdcc');

function oneOf(random: Random, colors: readonly string[]): Color3 {
  return hex(colors[random.integer(0, colors.length - 1)] ?? '#ffffff');
}

const blob = (size: [number, number, number], color: Color3, steps = 2): VertexData =>
  stretch(ball(1, color, steps), size);

export const flower: Prop = (random) => {
  const [color, height] = [
    oneOf(random, ['#ffffff', '#ff8fb8', '#ffb347', '#c9a0ff']),
    random.between(0.25, 0.6),
  ];
  return [
    rod([0.03, 0.03], height, LEAF, 1, 1),
    ...around(3, () => put(blob([0.08, 0.02, 0.2], LEAF, 1), [0, 0.06, 0.18])),
    ...around(6, () => put(blob([0.09, 0.03, 0.13], color), [0, height, 0.17])),
    put(blob([0.09, 0.06, 0.09], yellow), [0, height + 0.02, 0]),
  ];
};

export const toadstool: Prop = () => [
  rod([0.17, 0.12], 0.42, cream),
  sweep(
    [
      [0.42, 0.36, red.scale(0.8)],
      [0.38, 0.5, red],
      [0.22, 0.63, red],
      [0, 0.67, red],
    ],
    { steps: 3, smooth: true },
  ),
  ...around(5, (index) =>
    put(blob([0.07, 0.03, 0.07], white, 1), [0, index % 2 ? 0.56 : 0.63, index % 2 ? 0.32 : 0.2]),
  ),
];

export const tuft: Prop = (random) =>
  around(5, () =>
    put(rod([0.045, 0], random.between(0.22, 0.4), hex('#6cba48'), 1, 1), [0, 0, 0.05], 0, 0.4),
  );

export const bush: Prop = (random) => [
  ...around(4, () =>
    put(ball(random.between(0.3, 0.42), oneOf(random, ['#3f9f45', '#4fb04c', '#358c44']), 3), [0, 0.25, 0.3]),
  ),
  put(ball(0.4, hex('#5cbb52'), 3), [0, 0.55, 0]),
  ...around(5, () => put(ball(0.06, hex('#ff8fb8'), 1), [0, 0.68, 0.4])),
];

export const flowerpot: Prop = (random) => [
  sweep(
    [
      [0.32, 0, hex('#c9663a')],
      [0.44, 0.55, hex('#e07d48')],
      [0.5, 0.55, hex('#ec8f58')],
      [0.5, 0.72, hex('#ec8f58')],
      [0.42, 0.72, hex('#ec8f58')],
      [0.4, 0.64, hex('#5a3824')],
      [0, 0.64, hex('#5a3824')],
    ],
    { steps: 4 },
  ),
  ...flower(random).map((part) => put(stretch(part, [1.3, 1.3, 1.3]), [0, 0.62, 0])),
];

export const foam: Prop = (random) =>
  around(5, (index) =>
    put(ball(random.between(0.1, 0.26), index % 2 ? white : hex('#e8f8ff'), 2), [
      0,
      0.02,
      random.between(0.05, 0.36),
    ]),
  );

export const soap: Prop = (random) => [
  put(box([0.9, 0.26, 0.56], oneOf(random, ['#ffb3cf', '#c6f0b0']), 1, 0.1), [0, 0.1, 0]),
  ...foam(random).map((part) => put(stretch(part, [0.5, 0.5, 0.5]), [0.25, 0.24, 0])),
];

export const bottle: Prop = (random) => {
  const color = oneOf(random, ['#ff8f6b', '#7fd6b2', '#b69cf5']);
  return [
    sweep(
      [
        [0.36, 0, color],
        [0.36, 0.35, color],
        [0.365, 0.36, white],
        [0.365, 0.8, white],
        [0.36, 0.81, color],
        [0.34, 1.05, color],
        [0.14, 1.22, color],
        [0.14, 1.23, white],
        [0.14, 1.45, white],
        [0, 1.45, white],
      ],
      { steps: 3 },
    ),
  ];
};

/** It faces +z. */
export function duck(): VertexData[] {
  return [
    put(blob([0.36, 0.26, 0.46], yellow, 3), [0, 0.12, 0]),
    put(ball(0.24, yellow, 3), [0, 0.5, 0.22]),
    put(blob([0.13, 0.05, 0.16], orange), [0, 0.46, 0.48]),
    put(blob([0.12, 0.16, 0.14], yellow), [0, 0.3, -0.42]),
    ...bothSides((side) => [
      put(ball(0.04, INKS.dark, 1), [side * 0.13, 0.6, 0.39]),
      put(blob([0.08, 0.14, 0.26], yellow.scale(0.92)), [side * 0.33, 0.2, -0.04]),
    ]),
  ];
}

/** It is white, and has a radius of 1. */
export function gear(): VertexData[] {
  const shade = white.scale(0.75);
  return [
    sweep(
      [
        [0.84, 0, shade],
        [0.84, 0.2, white],
        [0.62, 0.2, white],
        [0.58, 0.12, shade],
        [0.26, 0.12, shade],
        [0.22, 0.26, white],
        [0, 0.26, white],
      ],
      { steps: 4 },
    ),
    ...around(10, () => put(box([0.26, 0.2, 0.3], white), [0, 0.1, 0.88])),
  ];
}

export function pinwheel(): VertexData[] {
  const colors = [red, yellow, PALETTE.blue, white];
  return [
    ...around(4, (index) =>
      put(blob([0.17, 0.03, 0.32], colors[index] ?? white), [0.1, 0.75, 0.3], 0, 0, 0.4),
    ),
    rod([0.03, 0.03], 0.82, cream, 1, 1),
  ];
}

export const nut: Prop = (random) => {
  const color = oneOf(random, ['#b4bdcc', '#f0b63a']);
  return [
    sweep(
      [
        [0.24, 0, color.scale(0.8)],
        [0.24, 0.14, color],
        [0.11, 0.14, color],
        [0.1, 0.02, INKS.dark],
        [0, 0.02, INKS.dark],
      ],
      { steps: 2 },
    ),
  ];
};

export const screw: Prop = () =>
  [rod([0.15, 0.15], 0.07, STEEL), rod([0.06, 0.02], 0.62, STEEL.scale(0.9), 1, 1)].map((part) =>
    put(part, [0, 0.12, -0.3], 0, 1.65),
  );

export const pencil: Prop = (random) =>
  [
    rod([0.09, 0.09], 1.3, oneOf(random, ['#ffcf1f', '#2d7fe8', '#f03a3f'])),
    put(rod([0.09, 0.03], 0.22, hex('#f6dcae')), [0, 1.3, 0]),
    put(rod([0.03, 0], 0.08, INKS.dark), [0, 1.52, 0]),
    put(rod([0.09, 0.09], 0.16, hex('#ff9fb0')), [0, -0.16, 0]),
  ].map((part) => put(part, [0, 0.09, -0.7], 0, Math.PI / 2));

export const paintTin: Prop = (random) => {
  const paint = oneOf(random, ['#f03a3f', '#2d7fe8', '#2fc95e']);
  return [
    sweep(
      [
        [0.45, 0, STEEL],
        [0.45, 0.12, STEEL],
        [0.455, 0.13, paint],
        [0.455, 0.5, paint],
        [0.45, 0.51, STEEL],
        [0.46, 0.66, white],
        [0.38, 0.66, STEEL],
        [0.37, 0.58, paint],
        [0, 0.58, paint],
      ],
      { steps: 4 },
    ),
  ];
};

export const spanner: Prop = () => [
  put(box([0.2, 0.08, 1.3], STEEL, 1, 0.03), [0, 0.04, 0]),
  ...bothSides((end) => [
    put(box([0.5, 0.1, 0.2], STEEL, 1, 0.04), [0, 0.05, end * 0.66]),
    ...bothSides((side) => put(box([0.14, 0.1, 0.3], STEEL, 1, 0.04), [side * 0.19, 0.05, end * 0.85])),
  ]),
];
