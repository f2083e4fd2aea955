import type { Spot, Stroke, Tool } from '../GameEditor';

export function samePlace(a: Spot, b: Spot): boolean {
  return a.x === b.x && a.y === b.y;
}

export function toTenths(value: number): number {
  return Math.round(10 * value) / 10 + 0;
}

export function moved({ x, y }: Spot, by: Spot): Spot {
  return { x: toTenths(x + by.x), y: toTenths(y + by.y) };
}

export function lastOf(stroke: Stroke): Spot {
  return stroke.at(-1) as Spot;
}

export function distanceBetween(a: Spot, b: Spot): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The cells after `from`, up to `to`, each beside the last. A pointer skips cells when it moves quickly. */
function cellsBetween(from: Spot, to: Spot): Spot[] {
  const cells: Spot[] = [];
  for (let { x, y } = from; !samePlace({ x, y }, to);) {
    if (Math.abs(to.x - x) >= Math.abs(to.y - y)) x += Math.sign(to.x - x);
    else y += Math.sign(to.y - y);
    cells.push(samePlace({ x, y }, to) ? to : { x, y, height: from.height });
  }
  return cells;
}

/** The stroke after the pointer has moved on to `to`. */
export function extended(
  stroke: Stroke,
  to: Spot,
  gesture: Tool<never>['gesture'],
  hasCells: boolean,
): Stroke {
  if (gesture === 'tap') return [to];
  if (!hasCells) return gesture === 'line' ? [stroke[0], to] : [...stroke, to];
  const spots = [...stroke];
  if (samePlace(lastOf(stroke), to)) return spots.with(-1, to) as unknown as Stroke;
  for (const cell of cellsBetween(lastOf(stroke), to)) {
    const retraces = gesture === 'line' && spots.length > 1 && samePlace(spots.at(-2) as Spot, cell);
    if (retraces) spots.pop();
    else spots.push(cell);
  }
  return spots as unknown as Stroke;
}

/** The ends of a way through cells, and each cell where it turns. */
export function cornersOf(cells: readonly Spot[]): [x: number, y: number][] {
  return cells.flatMap(({ x, y }, index): [number, number][] => {
    const [before, after] = [cells[index - 1], cells[index + 1]];
    const isStraight = before && after && x - before.x === after.x - x && y - before.y === after.y - y;
    return isStraight ? [] : [[x, y]];
  });
}

/**
 * A road with a stroke drawn over it. A stroke between two of its cells replaces what lay between. One that only starts
 * on it is its new end, one that only ends on it is its new start, and any other is a whole new road.
 */
export function redrawn(road: readonly Spot[], stroke: Stroke): Spot[] {
  const [from, to] = [stroke[0], lastOf(stroke)].map((end) =>
    road.findIndex((cell) => samePlace(cell, end)),
  ) as [number, number];
  if (to >= 0 && to < from) return redrawn(road, stroke.toReversed() as unknown as Stroke);
  if (from === 0 && to < 0 && !stroke.some((cell) => samePlace(cell, road[1] as Spot)))
    return [...stroke.toReversed(), ...road.slice(1)];
  return [...road.slice(0, Math.max(from, 0)), ...stroke, ...(to < 0 ? [] : road.slice(to + 1))];
}
