import type { Size } from '../../../../../render/rect';
import type { Point } from '../../../../../sim/geometry/Route';
import { openColumns } from '../../../rules/long/journey/map';
import type { LongState } from '../../../rules/long/LongState';
import type { Arena } from '../../../rules/long/looks';
import type { StopKind } from '../../../rules/long/setup';
import { paintIcon } from '../../cards/paintScene';
import { STOPS } from '../looks';

export interface Place {
  readonly row: number;
  readonly column: number;
}

const PAPERS: Record<Arena, readonly [middle: string, edge: string]> = {
  ashes: ['#ecd3a0', '#b5824a'],
  mire: ['#d5d9a4', '#75905c'],
  pass: ['#e6ebf2', '#8c9ab8'],
};
const SEALS: Record<StopKind, string> = {
  fight: '#4a3a38',
  elite: '#8a1f18',
  champion: '#4a2570',
  forge: '#c9803a',
  trader: '#27566e',
  rest: '#33662f',
  event: '#5f4a78',
};
const INK = '#3a2010';

/** The road runs along the longer side: upward, or to the right. */
export function placeOnMap(
  { data: { map } }: LongState,
  { row, column }: Place,
  { width, height }: Size,
): Point {
  const along = (row + 0.62) / (map.length + 0.25);
  // A stop strays a little from its column, so that the roads wind.
  const stray = 0.018 * ((map[row]?.[column]?.turn ?? 0) - 2.5);
  const across = (column + 0.5) / (map[row]?.length ?? 1) + stray;
  return width > 1.15 * height
    ? { x: along * width, y: across * height }
    : { x: (0.08 + 0.84 * across) * width, y: (1 - along) * height };
}

/** The columns of each row that the player has been to, or could still reach. */
function reachable({ data }: LongState): number[][] {
  const rows = [...data.route.map((column) => [column]), [...openColumns(data)]];
  for (let row = data.route.length; row < data.map.length; row++)
    rows.push(rows[row]?.flatMap((column) => data.map[row]?.[column]?.next ?? []) ?? []);
  return rows;
}

export function paintMap(
  canvas: CanvasRenderingContext2D,
  state: LongState,
  selected: Place,
  size: Size,
): void {
  const { map, route } = state.data;
  const { width, height } = size;
  const paper = canvas.createRadialGradient(
    width / 2,
    height / 2,
    0,
    width / 2,
    height / 2,
    0.62 * Math.hypot(width, height),
  );
  PAPERS[state.act.arena].forEach((color, index) => paper.addColorStop(index, color));
  canvas.fillStyle = paper;
  canvas.beginPath();
  canvas.roundRect(0, 0, width, height, 8);
  canvas.fill();

  const open = reachable(state);
  const stops = map.flatMap((stops, row) =>
    stops.map((stop, column) => ({
      ...stop,
      row,
      column,
      at: placeOnMap(state, { row, column }, size),
      isOpen: open[row]?.includes(column),
    })),
  );
  canvas.lineCap = 'round';
  for (const { row, column, at, next, isOpen } of stops)
    for (const to of next) {
      const isTaken = route[row] === column && route[row + 1] === to;
      const end = placeOnMap(state, { row: row + 1, column: to }, size);
      canvas.strokeStyle = isTaken ? '#b3261a' : isOpen && open[row + 1]?.includes(to) ? INK : `${INK}30`;
      canvas.lineWidth = isTaken ? 4 : 2.5;
      canvas.setLineDash(isTaken ? [] : [1, 6]);
      canvas.stroke(new Path2D(`M${at.x} ${at.y}L${end.x} ${end.y}`));
    }
  canvas.setLineDash([]);

  const usual = Math.min(24, (0.38 * Math.max(width, height)) / map.length, Math.min(width, height) / 7.5);
  for (const { row, column, at, kind, isOpen } of stops) {
    const radius = usual * (kind === 'champion' ? 1.2 : 1);
    const disc = (extra: number, color: string): void => {
      canvas.beginPath();
      canvas.arc(at.x, at.y, radius + extra, 0, 7);
      canvas.fillStyle = color;
      canvas.fill();
    };
    if (row === selected.row && column === selected.column) disc(8, INK);
    if (row === route.length && isOpen) disc(4.5, '#e03a14');
    else if (route[row] === column) disc(3, '#b3261a');
    disc(1.5, '#fff4d8');
    disc(0, SEALS[kind]);
    paintIcon(
      canvas,
      row === route.length - 1 && route[row] === column ? 'keep' : STOPS[kind][1],
      at,
      1.45 * radius,
    );
    if (!isOpen) disc(2, `${PAPERS[state.act.arena][0]}a0`);
  }
}
