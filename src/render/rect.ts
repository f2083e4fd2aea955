import type { Point } from '../sim/geometry/Route';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A screen rectangle, with `x` and `y` at its top left. */
export interface Rect extends Size, Readonly<Point> {}

export function contains({ x, y, width, height }: Rect, point: Readonly<Point>): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}

export function grow({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** A rectangle of this size in the middle of `area`. */
export function centred(size: Size, area: Rect): Rect {
  const { width, height } = size;
  return { x: area.x + (area.width - width) / 2, y: area.y + (area.height - height) / 2, width, height };
}

export function cornersOf({ x, y, width, height }: Rect): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

export function boundsOf(points: readonly Readonly<Point>[]): Rect {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

export function between(left: number, top: number, right: number, bottom: number): Rect {
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** One cell of an even grid over `area`, counted from left to right and then down. */
export function cellOf(area: Rect, columns: number, rows: number, index: number, gap: number): Rect {
  const [across, down] = [(area.width + gap) / columns, (area.height + gap) / rows];
  const [x, y] = [area.x + (index % columns) * across, area.y + Math.floor(index / columns) * down];
  return { x, y, width: across - gap, height: down - gap };
}

/** The smallest rectangle that holds both. */
export function union(a: Rect, b: Rect): Rect {
  const [right, bottom] = [Math.max(a.x + a.width, b.x + b.width), Math.max(a.y + a.height, b.y + b.height)];
  return between(Math.min(a.x, b.x), Math.min(a.y, b.y), right, bottom);
}
