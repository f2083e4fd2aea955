import { createCanvas, Path2D, type Canvas, type SKRSContext2D } from '@napi-rs/canvas';
import type { Composition } from '../../src/games/lumen/view/scene/composition';
import type { Point } from '../../src/sim/geometry/Route';
import { Random } from '../../src/sim/state/Random';
import { css, type Color } from './color';

const PIXELS_PER_PACE = { paint: 80, mask: 40 };

/** The mask's channels. Red takes lamplight. Green is open sky or, on land, a lit window. Blue is under the tide. */
export const SURFACES = { sea: '#000000', land: '#ff0000', sky: '#00ff00', window: '#ffff00' };

export type Xy = readonly [x: number, y: number];

export function pathOf(points: readonly (Xy | Readonly<Point>)[], closed = true): Path2D {
  const path = new Path2D();
  for (const [index, point] of points.entries()) {
    const [x, y] = 'x' in point ? [point.x, point.y] : point;
    if (index === 0) path.moveTo(x, y);
    else path.lineTo(x, y);
  }
  if (closed) path.closePath();
  return path;
}

/** A painting in progress, measured in paces, and the mask that says what each part of it is. */
export class Sheet {
  readonly random: Random;
  readonly canvases: { paint: Canvas; mask: Canvas };
  readonly paint: SKRSContext2D;
  readonly mask: SKRSContext2D;
  /** What is painted next is marked as this in the mask. Undefined leaves the mask alone. */
  surface: string | undefined;
  private readonly lattice: number[];

  constructor(
    readonly composition: Composition,
    seed: number,
  ) {
    const { x, y, width, height } = composition.bounds;
    const sized = (scale: number): Canvas => {
      const canvas = createCanvas(width * scale, height * scale);
      const context = canvas.getContext('2d');
      context.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
      context.lineCap = context.lineJoin = 'round';
      return canvas;
    };
    this.canvases = { paint: sized(PIXELS_PER_PACE.paint), mask: sized(PIXELS_PER_PACE.mask) };
    [this.paint, this.mask] = [this.canvases.paint.getContext('2d'), this.canvases.mask.getContext('2d')];
    this.random = new Random(seed, 'course');
    this.lattice = Array.from({ length: 4096 }, () => this.any(0, 1));
  }

  any(min: number, max: number): number {
    return this.random.between(min, max);
  }

  oneOf<Item>(items: readonly Item[]): Item {
    return this.random.pick(items) as Item;
  }

  /** Smooth noise, mostly from 0.2 to 0.8, with features about one unit across. */
  noise(x: number, y: number): number {
    const at = (column: number, row: number): number =>
      this.lattice[(column & 63) + 64 * (row & 63)] as number;
    const octave = (u: number, v: number): number => {
      const [column, row] = [Math.floor(u), Math.floor(v)];
      const [s, t] = [u - column, v - row].map((share) => share * share * (3 - 2 * share)) as [
        number,
        number,
      ];
      return (
        (at(column, row) * (1 - s) + at(column + 1, row) * s) * (1 - t) +
        (at(column, row + 1) * (1 - s) + at(column + 1, row + 1) * s) * t
      );
    };
    return 0.6 * octave(x, y) + 0.28 * octave(2.1 * x + 17, 2.1 * y) + 0.12 * octave(4.3 * x, 4.3 * y + 9);
  }

  /** Calls `visit` at random points of the picture, about `density` times a square pace. */
  scatter(density: number, visit: (x: number, y: number) => void): void {
    const { x, y, width, height } = this.composition.bounds;
    for (let count = density * width * height; count > 0; count--)
      visit(this.any(x - 0.3, x + width + 0.3), this.any(y, y + height + 1));
  }

  fill(shape: Path2D | readonly Xy[], color: Color, alpha = 1): void {
    const path = shape instanceof Path2D ? shape : pathOf(shape);
    this.paint.fillStyle = css(color, alpha);
    this.paint.fill(path);
    if (!this.surface || alpha < 0.6) return;
    this.mask.fillStyle = this.surface;
    this.mask.fill(path);
  }

  line(shape: Path2D | readonly Xy[], width: number, color: Color, alpha = 1): void {
    const path = shape instanceof Path2D ? shape : pathOf(shape, false);
    this.paint.lineWidth = this.mask.lineWidth = width;
    this.paint.strokeStyle = css(color, alpha);
    this.paint.stroke(path);
    if (!this.surface || alpha < 0.6) return;
    this.mask.strokeStyle = this.surface;
    this.mask.stroke(path);
  }

  box(x: number, y: number, width: number, height: number, color: Color, alpha = 1): void {
    this.fill(
      [
        [x, y],
        [x + width, y],
        [x + width, y + height],
        [x, y + height],
      ],
      color,
      alpha,
    );
  }

  oval(
    x: number,
    y: number,
    halfWidth: number,
    halfHeight: number,
    color: Color,
    alpha = 1,
    angle = 0,
  ): void {
    const path = new Path2D();
    // Skia flattens a tiny ellipse before it scales it, so this one is built from its own points.
    for (let step = 0; step < 20; step++) {
      const [u, v] = [
        halfWidth * Math.cos(step * 0.1 * Math.PI),
        halfHeight * Math.sin(step * 0.1 * Math.PI),
      ];
      path[step === 0 ? 'moveTo' : 'lineTo'](
        x + u * Math.cos(angle) - v * Math.sin(angle),
        y + u * Math.sin(angle) + v * Math.cos(angle),
      );
    }
    this.fill(path, color, alpha);
  }

  /** One touch of the brush: blunt where it lands, and tapering as it lifts. */
  dab(x: number, y: number, length: number, width: number, angle: number, color: Color, alpha = 1): void {
    const [cos, sin, bend] = [Math.cos(angle), Math.sin(angle), this.any(-0.5, 0.5)];
    const outline: Xy[] = [
      [-0.5, -0.25],
      [-0.3, -0.5],
      [0.15, bend / 2 - 0.42],
      [0.5, bend],
      [0.2, bend / 2 + 0.4],
      [-0.35, 0.5],
      [-0.52, 0.2],
    ];
    this.fill(
      outline.map(([u, v]) => [
        x + u * length * cos - v * width * sin,
        y + u * length * sin + v * width * cos,
      ]),
      color,
      alpha,
    );
  }

  /** A soft round glaze, such as mist or a cast shadow. It leaves the mask alone. */
  glaze(x: number, y: number, halfWidth: number, halfHeight: number, color: Color, alpha: number): void {
    const { paint } = this;
    paint.save();
    paint.transform(halfWidth, 0, 0, halfHeight, x, y);
    const gradient = paint.createRadialGradient(0, 0, 0, 0, 0, 1);
    for (const [stop, share] of [
      [0, 1],
      [0.5, 0.7],
      [1, 0],
    ] as const)
      gradient.addColorStop(stop, css(color, alpha * share));
    paint.fillStyle = gradient;
    paint.fillRect(-1, -1, 2, 2);
    paint.restore();
  }

  /** Paints as one surface, and only inside `clip` if that is given. */
  as(surface: string | undefined, draw: () => void, clip?: Path2D): void {
    const before = this.surface;
    this.surface = surface;
    for (const context of [this.paint, this.mask]) {
      context.save();
      if (clip) context.clip(clip);
    }
    draw();
    for (const context of [this.paint, this.mask]) context.restore();
    this.surface = before;
  }

  /** Paints with the origin at a point, and everything `scale` times as large. */
  at({ x, y }: Readonly<Point>, scale: number, draw: () => void): void {
    this.as(this.surface, () => {
      for (const context of [this.paint, this.mask]) context.transform(scale, 0, 0, scale, x, y);
      draw();
    });
  }
}
