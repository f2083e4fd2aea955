import type { EnemyLook, MachineType } from '../../rules/maze/setup';
import { TURNS, type ShapeName, type Turn } from '../../rules/maze/shapes';
import { ENEMIES, MACHINES } from './looks';

/** SVG path data on a 24 by 24 grid: a body, darker parts behind it, and where its two eyes are. */
interface Portrait {
  readonly body: string;
  readonly behind?: string;
  readonly front?: string;
  readonly eyes: readonly [y: number, apart: number];
}

const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
const FEET = oval(8, 21, 3, 1.6) + oval(16, 21, 3, 1.6);
const FROG = oval(12, 15.5, 9, 6) + oval(7.5, 10, 3.4) + oval(16.5, 10, 3.4);

const PORTRAITS: Record<EnemyLook, Portrait> = {
  hopper: { body: oval(12, 13, 8), behind: `${FEET}M12 6q-1-4 3-5q1 3-3 5z`, eyes: [12, 3] },
  runner: {
    body: oval(12, 15, 6, 6.5) + oval(9, 6, 2, 5.5) + oval(15, 6, 2, 5.5),
    behind: FEET,
    eyes: [14, 2.6],
  },
  mite: {
    body: oval(12, 14, 5.5, 4.5),
    behind: 'M3 20l5-6h8l5 6h-2l-4-3H9l-4 3zM8 5l3 6h2l3-6h-1.400L12 9.500 9.400 5z',
    eyes: [13.5, 2.2],
  },
  splitter: {
    body: oval(12, 15, 8, 6.5) + oval(6.5, 8, 3.6) + oval(12, 5.5, 3.6) + oval(17.5, 8, 3.6),
    behind: FEET,
    eyes: [15, 3],
  },
  armoured: {
    body: 'M2 18a10 12 0 0 1 20 0zM10 7l2-5 2 5z',
    behind: FEET,
    front: 'M5 12.500h14v5H5z',
    eyes: [15, 3],
  },
  leaper: {
    body: FROG,
    behind: oval(4, 20, 3.5, 2.2) + oval(20, 20, 3.5, 2.2),
    front: 'M7 16q5 4 10 0q-5 2-10 0z',
    eyes: [10, 4.5],
  },
  flier: {
    body: oval(12, 13, 5),
    behind: 'M12 14L0 5q0 10 9 11zM12 14L24 5q0 10-9 11z',
    front: 'M10.500 14.500h3L12 18z',
    eyes: [12, 2.2],
  },
  breaker: {
    body: 'M4 9q0-3 3-3h10q3 0 3 3v9q0 3-3 3H7q-3 0-3-3z',
    behind: 'M6 10Q0 8 1 1q2 5 8 5zM18 10q6-2 5-9q-2 5-8 5z',
    front: oval(12, 17, 4.5, 2.6),
    eyes: [11.5, 3.6],
  },
  toad: {
    body: FROG,
    behind: 'M7 9L6 1l3.500 3L12 0l2.500 4L18 1l-1 8z',
    front: 'M5 15.500q7 5 14 0q-7 2.500-14 0z',
    eyes: [10, 4.5],
  },
  whale: {
    body: oval(12, 14, 10, 7.5),
    behind: 'M12 9Q11 4 6 1q0 4 4 8zM12 9q1-5 6-8q0 4-4 8zM0 20l4-5 3 4zM24 20l-4-5-3 4z',
    front: 'M5 16.500q7 4.500 14 0q-7 2-14 0z',
    eyes: [13, 5],
  },
  ram: {
    body: oval(12, 13.5, 6.5, 8.5),
    behind: oval(5, 9, 5) + oval(19, 9, 5),
    front: oval(12, 19, 2.5, 1.5) + oval(4, 9, 1.8) + oval(20, 9, 1.8),
    eyes: [12, 3],
  },
};

export function paintEnemy(
  canvas: CanvasRenderingContext2D,
  look: EnemyLook,
  x: number,
  y: number,
  size: number,
): void {
  const { body, behind = '', front = '', eyes } = PORTRAITS[look];
  const pair = (radius: number): string =>
    [-1, 1].map((side) => oval(12 + side * eyes[1], eyes[0], radius)).join('');
  const { color } = ENEMIES[look];
  canvas.save();
  canvas.translate(x, y);
  canvas.scale(size / 24, size / 24);
  for (const [path, fill] of [
    [behind, `${color}b0`],
    [body, color],
    [front, '#1a1030b0'],
    [pair(2), '#fff'],
    [pair(1.1), '#1a1030'],
  ] as const) {
    canvas.fillStyle = fill;
    canvas.fill(new Path2D(path));
  }
  canvas.restore();
}

/** A shape's cells as tiles, centred in a square. */
export function paintShape(
  canvas: CanvasRenderingContext2D,
  shape: ShapeName,
  color: string,
  size: number,
): void {
  const { cells } = TURNS[shape][0] as Turn;
  const pitch = size / 3;
  const margin = (axis: 'x' | 'y'): number =>
    (size - pitch * (1 + Math.max(...cells.map((cell) => cell[axis])))) / 2;
  canvas.fillStyle = color;
  canvas.beginPath();
  for (const { x, y } of cells)
    canvas.roundRect(
      margin('x') + (x + 0.07) * pitch,
      margin('y') + (y + 0.07) * pitch,
      0.86 * pitch,
      0.86 * pitch,
      0.2 * pitch,
    );
  canvas.fill();
}

export function paintMachine(
  canvas: CanvasRenderingContext2D,
  { shape, look }: MachineType,
  size: number,
): void {
  paintShape(canvas, shape, MACHINES[look].color, size);
}
