import { lit, mix, ramp } from './color';
import type { Prop } from './recipe';
import type { Sheet, Xy } from './Sheet';

// The moon is high on the right, so every prop is light on that side and throws its shade to the left.

export function castShade(sheet: Sheet, halfWidth: number, length = 1): void {
  sheet.glaze(
    -halfWidth * 0.45 * length,
    0.04,
    halfWidth * (1 + 0.5 * length),
    halfWidth * 0.5,
    '#10142a',
    0.55,
  );
}

/** A round mass of leaves, from its dark heart to its lit edge. */
function paintFoliage(
  sheet: Sheet,
  x: number,
  y: number,
  radius: number,
  leaves: readonly string[],
  touch: number,
): void {
  sheet.oval(x, y, radius * 0.92, radius * 0.75, leaves[0] as string);
  for (let count = 0, total = (9 * radius * radius) / (touch * touch); count < total; count++) {
    const [angle, out] = [sheet.any(0, 6.28), Math.sqrt(sheet.any(0, 1))];
    const [u, v] = [out * Math.cos(angle), out * Math.sin(angle)];
    const tone = 0.4 + 0.25 * u - 0.42 * v + sheet.any(-0.16, 0.16);
    sheet.dab(
      x + u * radius,
      y + v * radius * 0.8,
      touch * 1.5,
      touch,
      sheet.any(-0.9, 0.5),
      ramp(leaves, tone),
    );
  }
}

export function tree(leaves: readonly string[]): Prop {
  return {
    halfWidth: 0.55,
    height: 1.3,
    paint(sheet) {
      const lean = sheet.any(-0.15, 0.15);
      const tint = sheet.any(-0.15, 0.1);
      const own = leaves.map(
        (leaf) =>
          `#${lit(leaf, tint)
            .map((value) => Math.round(value).toString(16).padStart(2, '0'))
            .join('')}`,
      );
      castShade(sheet, 0.5);
      sheet.fill(
        [
          [-0.08, 0],
          [lean - 0.03, -0.7],
          [lean + 0.04, -0.7],
          [0.08, 0],
        ],
        '#3c3028',
      );
      const lobes = Array.from({ length: sheet.random.integer(4, 7) }, (): Xy => [
        lean + sheet.any(-0.33, 0.33),
        sheet.any(-1.05, -0.55),
      ]);
      for (const [x, y] of lobes.sort((a, b) => a[1] - b[1]))
        paintFoliage(sheet, x, y, sheet.any(0.2, 0.32), own, 0.07);
    },
  };
}

/** `spread` is half its width at the foot. With `snow`, that colour lies along each bough. */
export function conifer(needles: readonly string[], spread: number, snow?: string): Prop {
  return {
    halfWidth: spread,
    height: 1.5,
    paint(sheet) {
      const [lean, height, girth, tint] = [
        sheet.any(-0.14, 0.1),
        sheet.any(1.15, 1.55),
        sheet.any(0.8, 1.15),
        sheet.any(-0.15, 0.15),
      ];
      castShade(sheet, Math.max(0.25, spread), 1.6);
      sheet.line(
        [
          [0, 0],
          [lean * 0.8, -height * 0.8],
        ],
        0.07,
        '#33291f',
      );
      for (let up = 0.16; up < 1; up += sheet.any(0.07, 0.13)) {
        const reach = spread * girth * (1.06 - up) * sheet.any(0.8, 1.2);
        for (let count = 0; count < 5 + 24 * reach; count++) {
          const side = sheet.any(-1, 1);
          const [x, y] = [lean * up + side * reach * 0.8, -height * up + Math.abs(side) * reach * 0.28];
          const color = ramp(needles, 0.38 + tint + 0.35 * side + sheet.any(-0.2, 0.2));
          sheet.dab(x, y, 0.14 + reach * 0.4, 0.085, 1.57 - side * 1.15, color);
          if (snow && sheet.random.chance(0.4))
            sheet.dab(
              x,
              y - 0.05,
              0.1 + reach * 0.3,
              0.055,
              1.57 - side * 1.25,
              lit(snow, 0.15 * side - 0.12),
            );
        }
      }
    },
  };
}

export function bush(leaves: readonly string[], blossom?: string): Prop {
  return {
    halfWidth: 0.3,
    height: 0.32,
    paint(sheet) {
      castShade(sheet, 0.3, 0.6);
      for (let lobe = sheet.random.integer(2, 4); lobe > 0; lobe--)
        paintFoliage(sheet, sheet.any(-0.18, 0.18), -0.08 - 0.03 * lobe, sheet.any(0.11, 0.19), leaves, 0.05);
      for (let count = blossom ? sheet.random.integer(0, 14) : 0; count > 0; count--)
        sheet.oval(sheet.any(-0.2, 0.26), sheet.any(-0.3, -0.1), 0.028, 0.02, blossom as string);
    },
  };
}

export const REEDS: Prop = {
  halfWidth: 0.2,
  height: 0.4,
  paint(sheet) {
    castShade(sheet, 0.2, 0.4);
    for (let count = 0; count < 16; count++) {
      const [x, height] = [sheet.any(-0.17, 0.17), sheet.any(0.25, 0.55)];
      const tip: Xy = [x * 1.5 + 0.1, -height];
      sheet.line(
        [[x, 0], [x * 1.2 + 0.02, -height * 0.6], tip],
        0.02,
        mix('#5c6436', '#d2c486', sheet.any(0, 1)),
      );
      if (count % 4 === 0) sheet.dab(...tip, 0.13, 0.04, -1.1, '#e2d6b0');
    }
  },
};

/** `tallness` is its height over its width. */
export function boulder(rock: readonly string[], tallness = 0.6): Prop {
  return {
    halfWidth: 0.3,
    height: 0.6 * tallness,
    paint(sheet) {
      const height = 0.6 * tallness * sheet.any(0.7, 1.1);
      const outline = [0, 1, 2, 3, 4, 5].map((step): Xy => {
        const angle = (Math.PI * (step + (step % 5 ? sheet.any(-0.3, 0.3) : 0))) / 5;
        return [
          -0.3 * Math.cos(angle) * sheet.any(0.75, 1.1),
          -height * Math.sin(angle) * sheet.any(0.8, 1.1),
        ];
      });
      const heart: Xy = [sheet.any(-0.05, 0.1), -height * sheet.any(0.35, 0.6)];
      castShade(sheet, 0.3, tallness);
      sheet.fill([...outline, [0.05, 0.07]], ramp(rock, 0.2));
      for (const [index, tone] of [0.1, 0.4, 0.85, 1, 0.6].entries())
        sheet.fill(
          [outline[index] as Xy, outline[index + 1] as Xy, heart],
          ramp(rock, tone + sheet.any(-0.12, 0.08)),
        );
    },
  };
}

/** A crag in the sea, with surf round its foot. */
export function seaStack(rock: readonly string[]): Prop {
  return {
    halfWidth: 0.5,
    height: 1,
    paint(sheet) {
      sheet.as(undefined, () => {
        for (let count = 0; count < 40; count++)
          sheet.dab(
            sheet.any(-0.65, 0.65),
            sheet.any(-0.1, 0.2),
            sheet.any(0.12, 0.3),
            0.035,
            sheet.any(-0.2, 0.2),
            '#a8c4d8',
            0.4,
          );
      });
      for (const [x, height] of [
        [0.05, 1],
        [-0.22, 0.6],
        [0.3, 0.42],
        [-0.02, 0.3],
      ] as const)
        for (let count = 0; count < 45 * height; count++) {
          const [side, up] = [sheet.any(-1, 1), sheet.any(0, 1)];
          const color = ramp(rock, 0.25 + 0.3 * side + 0.3 * up + sheet.any(-0.15, 0.15));
          sheet.dab(
            x + side * 0.17 * (1.1 - 0.6 * up),
            -0.05 - up * height * 0.85,
            0.28,
            0.14,
            1.57 + sheet.any(-0.3, 0.3),
            color,
          );
        }
    },
  };
}
