import type { ShadowLook } from '../../rules/setup';
import { ART_GRID } from './fixtureArt';

/** SVG path data on the fixtures' grid, facing right. */
interface Pose {
  readonly body: string;
  /** Strokes, each with its width. */
  readonly limbs?: readonly (readonly [path: string, width: number])[];
  /** Drawn over the body in the colour of its rim. */
  readonly marks?: string;
  readonly eyes: readonly (readonly [x: number, y: number])[];
}

interface ShadowArt {
  /** The height of the grid. */
  readonly paces: number;
  /** The part of the grid that its poses cover, and that is drawn. */
  readonly box: readonly [left: number, top: number, right: number, bottom: number];
  /** How far it goes in one round of its poses. */
  readonly stridePaces: number;
  /** `a` and `b` are the sine and cosine of its stride. */
  pose(a: number, b: number): Pose;
}

export const POSES = 6;

function legs(x: number, hip: number, reach: number, a: number, b: number): string {
  const leg = (side: number): string =>
    `M${x} ${hip}L${x + side * a * reach * 0.6 + 2} ${(hip + 44) / 2}L${x + side * a * reach} ${44 - Math.max(0, side * b) * 3}h2.5`;
  return leg(1) + leg(-1);
}

export const SHADOW_ART: Record<ShadowLook, ShadowArt> = {
  wisp: {
    box: [1, 6, 47, 44],
    paces: 0.95,
    stridePaces: 0.9,
    pose: (a, b) => ({
      body: `M43 30c0 8-8 12-16 10Q16 ${38 + 3 * a} 4 ${38 + 4 * b}q9-3 12-7Q8 ${28 + 3 * b} 2 ${21 + 4 * a}q11 3 17 1Q16 17 ${12 + 3 * b} ${10 + 2 * a}c9 8 31 2 31 ${20 - 2 * a}z`,
      eyes: [
        [31, 28],
        [38, 28],
      ],
    }),
  },
  walker: {
    box: [6, 2, 45, 47],
    paces: 1.35,
    stridePaces: 1.1,
    pose: (a, b) => ({
      body: `M${18 + b} 3q15 0 14 10l-2 4q3 7 1 17l-3-2-3 4-3-4-4 4-2-4-${5 + 2 * a} 2q7-8 8-18 3-6-1-13z`,
      limbs: [
        [legs(24, 30, 7, a, b), 3],
        [`M28 19l${4 + 2 * a} 6 ${4 + a} 3m0 0 3-1m-3 1 2 2`, 2],
      ],
      eyes: [
        [25.5, 11],
        [29.5, 11],
      ],
    }),
  },
  hulk: {
    box: [4, 7, 46, 48],
    paces: 1.75,
    stridePaces: 1.3,
    pose: (a, b) => ({
      body: `M8 35Q4 ${22 + b} 13 17l1-6 4 3 3-6 3 5 5-4 1 6q7 1 9 6 5 2 4 7-3 4-9 2-4 7-26 5z`,
      limbs: [
        [legs(14, 33, 4, a, b), 5.5],
        [`M29 22l${3 - 2 * a} 11 ${1 - 3 * a} 9`, 7],
        [`M33 25l${3 + 2 * a} 9 ${3 * a} 8`, 5],
      ],
      marks: 'M26 22q-2 8 2 14',
      eyes: [
        [36.5, 24],
        [40.5, 24],
      ],
    }),
  },
  giant: {
    box: [1, 0, 43, 46],
    paces: 2.5,
    stridePaces: 1.7,
    pose: (a, b) => ({
      body: `M27 7q6-1 6 4l-1 3q5 2 4 10l-2 12-4-2-3 4-4-3-5 5-3-4-6 4-1-4L${2 + a} ${37 + b}Q14 30 20 16q2-2 6-2z`,
      limbs: [
        [legs(29, 32, 5, a, b), 3],
        ['M28 8l-3-3-1-3m1 3-4-1M31 8l3-3 1-3m-1 3 4-1', 1.1],
        [`M34 18l${3 + a} 7 ${1 + a} 7`, 2.2],
      ],
      marks: `M25 18q-2 9-9 ${16 + b}M29 20q0 7-4 13`,
      eyes: [
        [29, 11],
        [31.5, 11],
      ],
    }),
  },
  snuffer: {
    box: [1, 1, 47, 47],
    paces: 1.5,
    stridePaces: 0.9,
    pose: (a, b) => ({
      body: `M12 34Q8 20 19 19q3-4 8-1l5 5-7 2q0 6-4 10zM33 19Q${25 - 3 * a} 10 ${27 - 4 * a} 2q${5 + 2 * a} 7 ${8 + 4 * a} 16zM33 19q${3 + 2 * a}-8 ${10 + 2 * a}-${15 - 2 * a} 0 9-7 ${16 - 2 * a}z`,
      limbs: [
        [legs(17, 32, 6, a, b), 2.4],
        ['M21 26l8 3 5-10M34 19l1 9-12-2', 1.7],
        [`M12 31q-7 2-8-${4 + 2 * b}`, 1.2],
      ],
      eyes: [
        [23, 21],
        [26.5, 21.5],
      ],
    }),
  },
  moth: {
    box: [1, 6, 47, 39],
    paces: 1.15,
    stridePaces: 0.55,
    pose(a) {
      const wing = (way: number): string => {
        const span = way * (15 + 6 * a);
        return `M24 22q${span * 0.4}-14 ${span}-${12 - 3 * a} ${span * 0.1} 9 ${-span * 0.35} ${14 - 3 * a} ${span * 0.3} 12 ${-span * 0.25} 13z`;
      };
      const spot = (way: number): string => `M${24 + way * (9 + 3.5 * a)} 16a2 2.4 0 1 0 .01 0`;
      return {
        body: `${wing(1)}${wing(-1)}`,
        limbs: [
          ['M24 17v15', 5.5],
          ['M23 15q-1-6-5-7M25 15q1-6 5-7', 0.9],
        ],
        marks: spot(1) + spot(-1),
        eyes: [
          [22.3, 17],
          [25.7, 17],
        ],
      };
    },
  },
  splitter: {
    box: [2, 5, 46, 47],
    paces: 1.3,
    stridePaces: 0.7,
    pose: (a, b) => ({
      body: `M24 ${8 + b}l5 5 8-2 0 8 6 6-6 5-3 8H15l-4-8-6-5 7-6-1-8 8 2z`,
      limbs: [[legs(17, 36, 3, a, b) + legs(31, 36, 3, -a, -b), 2.2]],
      marks: 'M24 14l-2 6 3 6-3 5 2 6M25 26l6-2 5 3M22 20l-5 3-5-1',
      eyes: [
        [18, 17.5],
        [30, 18.5],
        [30, 31],
        [16.5, 29],
      ],
    }),
  },
  shard: {
    box: [1, 6, 47, 47],
    paces: 0.85,
    stridePaces: 0.7,
    pose: (a, b) => ({
      body: `M45 29 27 ${10 + 2 * a}l-2 9L11 12l4 12L3 26l14 9z`,
      limbs: [[legs(23, 32, 10, a, b), 2.6]],
      eyes: [[32, 25]],
    }),
  },
};

export interface ShadowInks {
  readonly body: string;
  readonly rim: string;
  readonly eyes: string;
}

export function paintShadow(
  canvas: CanvasRenderingContext2D,
  look: ShadowLook,
  pose: number,
  inks: ShadowInks,
): void {
  const art = SHADOW_ART[look];
  const turn = (2 * Math.PI * pose) / POSES;
  const { body, limbs = [], marks = '', eyes } = art.pose(Math.sin(turn), Math.cos(turn));
  // The rim and the eyes are the same size on the board, however large the shadow is.
  const rimWidth = (0.06 * ART_GRID) / art.paces;
  canvas.lineCap = canvas.lineJoin = 'round';
  for (const [ink, extra] of [
    [inks.rim, rimWidth],
    [inks.body, 0],
  ] as const) {
    canvas.fillStyle = canvas.strokeStyle = ink;
    canvas.fill(new Path2D(body));
    for (const [path, width] of [[body, 0.01] as const, ...limbs]) {
      canvas.lineWidth = width + extra;
      canvas.stroke(new Path2D(path));
    }
  }
  canvas.strokeStyle = inks.rim;
  canvas.lineWidth = rimWidth / 2;
  canvas.stroke(new Path2D(marks));
  canvas.fillStyle = inks.eyes;
  for (const [x, y] of eyes) {
    canvas.beginPath();
    canvas.ellipse(x, y, rimWidth * 0.62, rimWidth * 0.85, 0, 0, 2 * Math.PI);
    canvas.fill();
  }
}
