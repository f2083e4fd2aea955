import { lit, type Color } from './color';
import { castShade } from './plants';
import type { Prop } from './recipe';
import { SURFACES, type Sheet, type Xy } from './Sheet';

export interface Block {
  readonly x: number;
  readonly width: number;
  readonly height: number;
  readonly wall: Color;
  readonly roof: Color;
  /** The height of the roof. With `gable`, its end faces the viewer. */
  readonly pitch: number;
  readonly gable?: boolean;
  /** The share of its windows that are lit. */
  readonly awake?: number;
}

/** How far the side wall recedes, across and up. */
const SIDE = { x: 0.2, y: -0.12 };

export function paintWindow(
  sheet: Sheet,
  x: number,
  y: number,
  width: number,
  height: number,
  awake: boolean,
): void {
  sheet.box(x - 0.015, y - 0.015, width + 0.03, height + 0.04, '#e8e0d0', 0.55);
  sheet.as(awake ? SURFACES.window : sheet.surface, () =>
    sheet.box(x, y, width, height, awake ? '#e8a552' : '#232a3c'),
  );
}

/** Brush marks inside a four-cornered face, in courses that run from its first corner to its second. */
function weather(
  sheet: Sheet,
  [a, b, c, d]: readonly [Xy, Xy, Xy, Xy],
  color: Color,
  contrast: number,
): void {
  sheet.fill([a, b, c, d], color);
  const [across, down] = [Math.hypot(b[0] - a[0], b[1] - a[1]), Math.hypot(d[0] - a[0], d[1] - a[1])];
  for (let v = 0.045 / down; v < 1; v += 0.085 / down)
    for (let u = 0.07 / across; u < 1 - 0.04 / across; u += sheet.any(0.1, 0.16) / across) {
      const blend = (axis: 0 | 1): number =>
        (a[axis] * (1 - u) + b[axis] * u) * (1 - v) + (d[axis] * (1 - u) + c[axis] * u) * v;
      sheet.dab(
        blend(0),
        blend(1),
        0.13,
        0.06,
        Math.atan2(b[1] - a[1], b[0] - a[0]),
        lit(color, contrast * sheet.any(-1.2, 0.8) - 0.08 * v),
        0.59,
      );
    }
}

/** A part of a building: a front wall, a moonlit side wall, a roof and windows. */
export function paintBlock(
  sheet: Sheet,
  { x, width, height, wall, roof, pitch, gable, awake = 0.25 }: Block,
): void {
  const [left, right, eaves, ridge] = [x - width / 2, x + width / 2, -height, -height - pitch];
  const back = ([u, v]: Xy): Xy => [u + SIDE.x, v + SIDE.y];
  sheet.fill([[right, 0], [right, eaves], back([right, eaves]), back([right, 0])], lit(wall, 0.15));
  weather(
    sheet,
    [
      [left, eaves],
      [right, eaves],
      [right, 0],
      [left, 0],
    ],
    lit(wall, -0.16),
    0.12,
  );
  if (gable) {
    const [peak, foot]: [Xy, Xy] = [
      [x, ridge],
      [right + 0.05, eaves + 0.03],
    ];
    sheet.fill([[left, eaves + 0.01], peak, [right, eaves + 0.01]], lit(wall, -0.12));
    weather(sheet, [peak, back(peak), back(foot), foot], lit(roof, 0.1), 0.25);
    sheet.line([[left - 0.04, eaves + 0.03], peak, foot], 0.045, lit(roof, -0.3));
  } else {
    sheet.fill([[right, eaves], [right + SIDE.x / 2, ridge], back([right, eaves])], lit(wall, 0.15));
    sheet.box(left, eaves, width, 0.09, '#141830', 0.35);
    weather(
      sheet,
      [
        [left + 0.06, ridge],
        [right + SIDE.x / 2, ridge],
        [right + 0.02, eaves + 0.02],
        [left - 0.05, eaves + 0.02],
      ],
      roof,
      0.25,
    );
    sheet.line(
      [
        [left + 0.06, ridge],
        [right + SIDE.x / 2, ridge],
      ],
      0.03,
      lit(roof, 0.3),
    );
  }
  const columns = Math.max(1, Math.round(width / 0.27));
  const door = sheet.random.integer(0, columns - 1);
  for (let sill = 0.14; sill + 0.2 < height; sill += 0.3)
    for (let column = 0; column < columns; column++) {
      const u = left + (width * (column + 0.5)) / columns - 0.045;
      if (sill < 0.2 && column === door) sheet.box(u - 0.015, -0.25, 0.12, 0.25, lit(roof, -0.45));
      else paintWindow(sheet, u, -sill - 0.12, 0.09, 0.12, sheet.random.chance(awake));
    }
}

export function house(walls: readonly string[], roofs: readonly string[], storeys = 1): Prop {
  return {
    halfWidth: 0.48,
    height: 0.75 + 0.3 * (storeys - 1),
    paint(sheet) {
      const gable = sheet.random.chance(0.45);
      const [width, height] = [
        gable ? sheet.any(0.5, 0.62) : sheet.any(0.62, 0.85),
        0.42 + 0.3 * sheet.random.integer(0, storeys - 1),
      ];
      const [wall, pitch] = [sheet.oneOf(walls), sheet.any(0.26, 0.36)];
      castShade(sheet, 0.55);
      sheet.box(sheet.any(-0.1, 0.12), -height - pitch - 0.12, 0.09, 0.3, lit(wall, -0.3));
      paintBlock(sheet, { x: -0.08, width, height, wall, roof: sheet.oneOf(roofs), pitch, gable });
    },
  };
}

/** The foot of its lamp is at the origin, since that is where the cables start. */
export const SUBSTATION: Prop = {
  halfWidth: 0.7,
  height: 0.6,
  paint(sheet) {
    const steel = '#8b98a4';
    sheet.oval(0, 0.32, 0.95, 0.36, '#77746e');
    sheet.at({ x: 0, y: 0.42 }, 1, () => {
      castShade(sheet, 0.7);
      for (const side of [-1, 1])
        sheet.line(
          [
            [0.58 + side * 0.16, -0.05],
            [0.58 + side * 0.03, -1.15],
          ],
          0.03,
          steel,
        );
      for (let rung = 0; rung < 5; rung++) {
        const [half, y] = [0.16 - rung * 0.026, -0.05 - rung * 0.21];
        sheet.line(
          [
            [0.58 - half, y],
            [0.555 + half, y - 0.21],
            [0.605 - half, y - 0.21],
          ],
          0.018,
          steel,
        );
      }
      sheet.line(
        [
          [0.33, -1],
          [0.83, -1],
        ],
        0.03,
        steel,
      );
      paintBlock(sheet, {
        x: -0.15,
        width: 0.9,
        height: 0.56,
        wall: '#b06a4c',
        roof: '#5c6874',
        pitch: 0.22,
        awake: 1,
      });
      sheet.box(0.4, -0.24, 0.36, 0.3, '#56706a');
      for (const x of [0.47, 0.58, 0.69]) {
        sheet.line(
          [
            [x, -0.2],
            [x, 0.02],
          ],
          0.03,
          '#2c3c3c',
        );
        sheet.line(
          [
            [x, -0.26],
            [x, -0.36],
          ],
          0.045,
          '#d8d0c0',
        );
      }
    });
  },
};

export function post(color: string): Prop {
  return {
    halfWidth: 0.05,
    height: 0.26,
    paint(sheet) {
      const [lean, height] = [sheet.any(-0.025, 0.025), sheet.any(0.22, 0.3)];
      sheet.line(
        [
          [0, 0.01],
          [-0.2, 0.05],
        ],
        0.06,
        '#10142a',
        0.35,
      );
      sheet.line(
        [
          [0, 0],
          [lean, -height],
        ],
        0.08,
        lit(color, -0.4),
      );
      sheet.line(
        [
          [0.018, -0.01],
          [lean + 0.018, -height],
        ],
        0.04,
        color,
      );
    },
  };
}

export const CARGO: Prop = {
  halfWidth: 0.25,
  height: 0.3,
  paint(sheet) {
    castShade(sheet, 0.26, 0.6);
    for (let count = sheet.random.integer(2, 4); count > 0; count--) {
      const [x, y, wood] = [
        sheet.any(-0.22, 0.08),
        -0.04 * count,
        lit(sheet.oneOf(['#9c7444', '#7c5838', '#5c7c84']), sheet.any(-0.1, 0.1)),
      ];
      sheet.box(x, y - 0.13, 0.17, 0.19, lit(wood, -0.25));
      if (count % 2) sheet.oval(x + 0.085, y - 0.13, 0.085, 0.04, lit(wood, 0.2));
      else
        sheet.fill(
          [
            [x, y - 0.13],
            [x + 0.05, y - 0.18],
            [x + 0.22, y - 0.18],
            [x + 0.17, y - 0.13],
          ],
          lit(wood, 0.2),
        );
      sheet.line(
        [
          [x + 0.01, y - 0.02],
          [x + 0.16, y - 0.02],
        ],
        0.016,
        lit(wood, -0.6),
      );
    }
  },
};

export function boat(hulls: readonly string[]): Prop {
  return {
    halfWidth: 0.5,
    height: 0.3,
    paint(sheet) {
      const [hull, way, mast] = [sheet.oneOf(hulls), sheet.oneOf([-1, 1]), sheet.any(0.7, 1)];
      const flip = (points: readonly Xy[]): Xy[] => points.map(([x, y]) => [x * way, y]);
      sheet.glaze(0, 0.1, 0.6, 0.17, '#030612', 0.7);
      sheet.line(
        flip([
          [-0.45, -0.17],
          [0.05, -mast],
          [0.52, -0.24],
        ]),
        0.01,
        '#c8c8c0',
        0.55,
      );
      sheet.line(
        flip([
          [0.05, -0.1],
          [0.05, -mast],
        ]),
        0.028,
        '#b89c70',
      );
      sheet.fill(
        flip([
          [0.02, -mast * 0.9],
          [-0.3, -0.3],
          [0.02, -0.28],
        ]),
        sheet.oneOf(['#b8603c', '#d8ccb0']),
      );
      sheet.fill(
        flip([
          [-0.47, -0.17],
          [0, -0.22],
          [0.53, -0.25],
          [0, -0.08],
        ]),
        '#8c7454',
      );
      sheet.fill(
        flip([
          [-0.47, -0.17],
          [0, -0.11],
          [0.53, -0.25],
          [0.36, 0.03],
          [-0.38, 0.03],
        ]),
        hull,
      );
      sheet.line(
        flip([
          [-0.47, -0.17],
          [0, -0.11],
          [0.53, -0.25],
        ]),
        0.03,
        '#e8e0d0',
      );
    },
  };
}
