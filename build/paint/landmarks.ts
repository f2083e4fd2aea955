import { paintBlock, paintWindow } from './buildings';
import { lit } from './color';
import { castShade } from './plants';
import type { Prop } from './recipe';
import { SURFACES, type Sheet, type Xy } from './Sheet';

function paintDial(sheet: Sheet, x: number, y: number): void {
  sheet.as(SURFACES.window, () => sheet.oval(x, y, 0.14, 0.14, '#f0dca0'));
  sheet.line(
    [
      [x, y - 0.1],
      [x, y],
      [x + 0.07, y + 0.03],
    ],
    0.022,
    '#302820',
  );
}

export const CLOCK_HOUSE: Prop = {
  halfWidth: 0.85,
  height: 1.75,
  paint(sheet) {
    castShade(sheet, 0.9);
    paintBlock(sheet, {
      x: -0.1,
      width: 1.4,
      height: 0.7,
      wall: '#b4644a',
      roof: '#4c5c70',
      pitch: 0.3,
      awake: 0.4,
    });
    paintBlock(sheet, {
      x: -0.1,
      width: 0.42,
      height: 1.4,
      wall: '#d8c8a4',
      roof: '#4c9484',
      pitch: 0.45,
      gable: true,
      awake: 0,
    });
    paintDial(sheet, -0.1, -1.2);
  },
};

export const CRANE: Prop = {
  halfWidth: 0.5,
  height: 1.4,
  paint(sheet) {
    const iron = '#c4783c';
    castShade(sheet, 0.35);
    sheet.line(
      [
        [-0.25, 0],
        [-0.1, -0.5],
        [0.1, -0.5],
        [0.25, 0],
      ],
      0.06,
      lit(iron, -0.35),
    );
    sheet.line(
      [
        [0, -0.6],
        [0.6, -1.45],
        [-0.12, -0.95],
        [-0.12, -0.6],
      ],
      0.04,
      iron,
    );
    sheet.line(
      [
        [0.1, -0.75],
        [0.08, -1.08],
        [0.3, -1.03],
        [0.32, -1.25],
      ],
      0.02,
      iron,
    );
    sheet.box(-0.24, -0.76, 0.38, 0.28, iron);
    paintWindow(sheet, -0.03, -0.7, 0.1, 0.1, true);
    sheet.line(
      [
        [0.6, -1.45],
        [0.6, -0.8],
      ],
      0.014,
      '#c8c8c0',
    );
    sheet.box(0.5, -0.8, 0.2, 0.17, '#8c6c44');
  },
};

export const BELL_TOWER: Prop = {
  halfWidth: 0.65,
  height: 1.9,
  paint(sheet) {
    castShade(sheet, 0.7, 1.4);
    paintBlock(sheet, {
      x: -0.25,
      width: 0.75,
      height: 0.62,
      wall: '#f0e4cc',
      roof: '#c4603c',
      pitch: 0.3,
      gable: true,
      awake: 0.5,
    });
    paintBlock(sheet, {
      x: 0.3,
      width: 0.36,
      height: 1.5,
      wall: '#ecd0a0',
      roof: '#c4603c',
      pitch: 0.4,
      gable: true,
      awake: 0,
    });
    paintWindow(sheet, 0.21, -1.42, 0.18, 0.27, true);
    sheet.fill(
      [
        [0.24, -1.2],
        [0.27, -1.35],
        [0.33, -1.35],
        [0.36, -1.2],
      ],
      '#4c3820',
    );
  },
};

export const WINDMILL: Prop = {
  halfWidth: 0.65,
  height: 1.8,
  paint(sheet) {
    castShade(sheet, 0.5, 1.8);
    for (let band = 0; band < 6; band++) {
      const [from, to] = [band / 3 - 1, (band + 1.1) / 3 - 1];
      sheet.fill(
        [
          [0.36 * from, 0],
          [0.2 * from, -1.1],
          [0.2 * to, -1.1],
          [0.36 * to, 0],
        ],
        lit('#e0d8c4', 0.11 * band - 0.5),
      );
    }
    sheet.fill(
      [
        [-0.25, -1.08],
        [-0.15, -1.3],
        [0, -1.38],
        [0.15, -1.3],
        [0.25, -1.08],
      ],
      '#50443c',
    );
    sheet.box(-0.07, -0.26, 0.14, 0.26, '#3c3028');
    paintWindow(sheet, -0.02, -0.62, 0.09, 0.12, true);
    for (let sail = 0; sail < 4; sail++) {
      const [cos, sin] = [Math.cos(0.55 + sail * 1.571), Math.sin(0.55 + sail * 1.571)];
      const at = (out: number, aside: number): Xy => [
        out * cos - aside * sin,
        -1.15 + out * sin + aside * cos,
      ];
      sheet.fill([at(0.18, 0), at(0.78, 0), at(0.78, 0.19), at(0.18, 0.14)], '#d8c8a0', 0.85);
      for (let bar = 0.18; bar < 0.8; bar += 0.12) sheet.line([at(bar, 0), at(bar, 0.17)], 0.012, '#5c4834');
      sheet.line([at(0, 0), at(0.8, 0)], 0.03, '#5c4834');
    }
  },
};

export const HOSPITAL: Prop = {
  halfWidth: 1.2,
  height: 1.5,
  paint(sheet) {
    const [wall, roof] = ['#a85c4c', '#e4ecf8'];
    castShade(sheet, 1.2, 0.6);
    paintBlock(sheet, { x: -0.08, width: 2.1, height: 0.72, wall, roof, pitch: 0.32, awake: 0.7 });
    for (const x of [-0.92, 0.78])
      paintBlock(sheet, { x, width: 0.5, height: 0.98, wall, roof, pitch: 0.26, gable: true, awake: 0.7 });
    paintBlock(sheet, {
      x: -0.08,
      width: 0.56,
      height: 1.2,
      wall: '#d8c8b0',
      roof,
      pitch: 0.4,
      gable: true,
      awake: 0.8,
    });
    paintDial(sheet, -0.08, -1.22);
  },
};

export const FERRY_HOUSE: Prop = {
  halfWidth: 0.9,
  height: 1.1,
  paint(sheet) {
    sheet.glaze(0, 0.25, 1.1, 0.3, '#030612', 0.7);
    for (let x = -0.85; x < 0.95; x += 0.22)
      sheet.line(
        [
          [x, 0],
          [x, 0.3],
        ],
        0.05,
        '#443428',
      );
    for (let x = -0.95; x < 0.85; x += 0.1)
      sheet.fill(
        [
          [x, 0.1],
          [x + 0.16, -0.2],
          [x + 0.25, -0.2],
          [x + 0.09, 0.1],
        ],
        lit('#a08460', sheet.any(-0.2, 0.15)),
      );
    sheet.at({ x: 0, y: -0.06 }, 1, () => {
      paintBlock(sheet, {
        x: 0,
        width: 1.1,
        height: 0.44,
        wall: '#e8dcc0',
        roof: '#3c7c6c',
        pitch: 0.28,
        awake: 0.9,
      });
      paintBlock(sheet, {
        x: 0,
        width: 0.34,
        height: 0.8,
        wall: '#b84838',
        roof: '#3c7c6c',
        pitch: 0.28,
        gable: true,
        awake: 1,
      });
    });
  },
};

export const WRECK: Prop = {
  halfWidth: 0.8,
  height: 0.9,
  paint(sheet) {
    castShade(sheet, 0.8, 0.4);
    sheet.line(
      [
        [0.05, -0.1],
        [0.42, -1.05],
      ],
      0.05,
      '#7c6448',
    );
    sheet.fill(
      [
        [0.37, -0.92],
        [0.02, -0.75],
        [0.14, -0.68],
        [0.08, -0.52],
        [0.28, -0.62],
      ],
      '#b8b0a0',
    );
    for (let rib = 0; rib < 7; rib++) {
      const [x, height] = [-0.7 + rib * 0.15, sheet.any(0.3, 0.5)];
      sheet.line(
        [
          [x + 0.1, 0],
          [x - 0.02, -height * 0.5],
          [x + 0.03, -height],
        ],
        0.045,
        lit('#8c7050', sheet.any(-0.3, 0.1)),
      );
    }
    for (let plank = 0; plank < 5; plank++)
      sheet.line(
        [
          [sheet.any(-0.6, 0) + plank * 0.12, -plank * 0.08],
          [0.55 + plank * 0.06, -0.06 - plank * 0.12],
        ],
        0.085,
        lit('#6c5844', sheet.any(-0.3, 0.2)),
      );
  },
};

/** For the map. In its own town the lighthouse is a fixture, and not part of the painting. */
export const LIGHTHOUSE: Prop = {
  halfWidth: 0.3,
  height: 1.7,
  paint(sheet) {
    castShade(sheet, 0.3, 2);
    for (let band = 0; band < 5; band++) {
      const [foot, head, color] = [
        0.26 - band * 0.025,
        0.235 - band * 0.025,
        band % 2 ? '#c04438' : '#f0e8dc',
      ];
      sheet.fill(
        [
          [-foot, -band * 0.26],
          [-head, -band * 0.26 - 0.27],
          [head, -band * 0.26 - 0.27],
          [foot, -band * 0.26],
        ],
        color,
      );
      sheet.fill(
        [
          [-foot, -band * 0.26],
          [-head, -band * 0.26 - 0.27],
          [-0.03, -band * 0.26 - 0.27],
          [-0.03, -band * 0.26],
        ],
        '#141830',
        0.35,
      );
    }
    paintWindow(sheet, -0.1, -1.52, 0.2, 0.19, true);
    sheet.fill(
      [
        [-0.17, -1.52],
        [0, -1.72],
        [0.17, -1.52],
      ],
      '#303848',
    );
  },
};
