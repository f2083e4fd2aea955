import type { Size } from '../../../../render/rect';
import type { Cell } from '../../../../sim/geometry/board';
import { flightOf, gatesOf, plotKindAt, roadsOf, type Track } from '../../rules/track';
import { FEATURES, gateLetter } from '../missionLooks';
import { INKS, THEME } from '../theme';

export function strokeCells(
  canvas: CanvasRenderingContext2D,
  cells: readonly Cell[],
  color: string,
  width: number,
  dash: number[] = [],
): void {
  canvas.beginPath();
  for (const { x, y } of cells) canvas.lineTo(x, y);
  Object.assign(canvas, { strokeStyle: color, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
  canvas.setLineDash(dash);
  canvas.stroke();
  canvas.setLineDash([]);
}

export function fillDisc(
  canvas: CanvasRenderingContext2D,
  { x, y }: Cell,
  radius: number,
  color: string,
): void {
  canvas.beginPath();
  canvas.arc(x, y, radius, 0, 2 * Math.PI);
  canvas.fillStyle = color;
  canvas.fill();
}

/** Text on a canvas whose unit is a cell. Browsers lay out a font of under one unit badly, so it is scaled down. */
export function writeOnCell(
  canvas: CanvasRenderingContext2D,
  text: string,
  { x, y }: Cell,
  cells: number,
  color: string,
  turn = 0,
): void {
  canvas.save();
  canvas.translate(x, y);
  canvas.rotate(turn);
  canvas.scale(cells / 20, cells / 20);
  Object.assign(canvas, {
    font: `700 20px ${THEME.font}`,
    textAlign: 'center',
    textBaseline: 'middle',
    fillStyle: color,
  });
  canvas.fillText(text, 0, 1.5);
  canvas.restore();
}

/** A small plan of a track, `turned` as it is on an upright screen. It leaves the canvas in cells, for marks on top. */
export function paintPlan(canvas: CanvasRenderingContext2D, size: Size, track: Track, turned = false): void {
  const { columns, rows, route, plots, branches = [], tunnels = [], flyway } = track;
  const cell = turned
    ? Math.min(size.width / rows, size.height / columns)
    : Math.min(size.width / columns, size.height / rows);
  const turn = turned ? Math.PI / 2 : 0;
  canvas.translate(size.width / 2, size.height / 2);
  canvas.rotate(turn);
  canvas.scale(cell, cell);
  canvas.translate((1 - columns) / 2, (1 - rows) / 2);
  for (const plot of plots) {
    const kind = plotKindAt(track, plot);
    canvas.fillStyle = kind ? `${FEATURES[kind].color}aa` : 'rgba(46, 230, 255, 0.3)';
    canvas.fillRect(plot.x - 0.3, plot.y - 0.3, 0.6, 0.6);
  }
  for (const [index, road] of roadsOf(track).entries()) {
    if (branches[index - 1]?.kind === 'breach')
      strokeCells(canvas, road, FEATURES.breach.color, 0.2, [0.2, 0.4]);
    else strokeCells(canvas, road, INKS.road, 0.5);
  }
  canvas.fillStyle = 'rgba(14, 16, 42, 0.75)';
  for (const { x, y } of tunnels) canvas.fillRect(x - 0.5, y - 0.5, 1, 1);
  if (flyway) strokeCells(canvas, flightOf(track), '#6ec8ff', 0.16, [0, 0.45]);
  for (const {
    kind,
    route: [mouth],
  } of branches)
    if (kind === 'junction' && mouth) fillDisc(canvas, mouth, 0.4, INKS.green);
  fillDisc(canvas, route.at(-1) as Cell, 0.45, INKS.cyan);
  const gates = gatesOf(track);
  for (const [index, gate] of gates.entries()) {
    fillDisc(canvas, gate, 0.5, INKS.red);
    if (gates.length > 1) writeOnCell(canvas, gateLetter(index), gate, 1, '#16031a', -turn);
  }
}
