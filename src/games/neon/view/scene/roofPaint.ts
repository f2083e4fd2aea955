import { allCells, isOnBoard, type Cell } from '../../../../sim/geometry/board';
import { paintGlyph } from '../../../../ui/widgets/icons';
import type { NeonSetup } from '../../rules/setup';
import { flightOf, gatesOf, isAmong, isOnRoad, plotKindAt, roadsOf, type Track } from '../../rules/track';
import { ENEMIES } from '../looks';
import { strokeCells, writeOnCell } from '../menus/trackPaint';
import { FEATURES, gateLetter } from '../missionLooks';
import { INKS } from '../theme';
import { sceneryOf } from './districts';
import { paintFloor } from './floorPaint';

/** The strip of roof outside the grid, in cells. */
export const LEDGE = 0.45;

/** What can change on a painted roof. */
export interface RoofState {
  /** A bit for each branch, which is set if it is an open breach. */
  readonly breached: number;
  /** How far the camera has gone round. The gates' letters turn to face it. */
  readonly quarterTurns: number;
}

function paintRoads(canvas: CanvasRenderingContext2D, roads: readonly (readonly Cell[])[]): void {
  canvas.beginPath();
  for (const road of roads)
    road.forEach(({ x, y }, index) => (index ? canvas.lineTo(x, y) : canvas.moveTo(x, y)));
  canvas.lineJoin = canvas.lineCap = 'round';
  function line(width: number, color: string): void {
    canvas.lineWidth = width;
    canvas.strokeStyle = color;
    canvas.stroke();
  }
  // Many faint strokes, each narrower than the last, add up to a glow.
  for (let width = 1.7; width > 1; width -= 0.06) line(width, `${INKS.road}08`);
  line(1.04, '#6f45e8');
  line(1.01, '#c9b4ff');
  line(0.97, '#6f45e8');
  line(0.93, '#2a1a5e');
  // The surface is all but black, so that every enemy is brighter than it.
  for (let width = 0.9; width > 0.6; width -= 0.04) line(width, 'rgba(7, 7, 16, 0.35)');
}

function paintPlot(canvas: CanvasRenderingContext2D, { x, y }: Cell, isPowered: boolean): void {
  const { color, glyph } = FEATURES.powered;
  canvas.beginPath();
  canvas.roundRect(x - 0.43, y - 0.43, 0.86, 0.86, 0.07);
  Object.assign(canvas, {
    fillStyle: isPowered ? '#3a300c' : '#16245a',
    strokeStyle: isPowered ? color : '#3580c4',
    lineWidth: isPowered ? 0.06 : 0.026,
  });
  canvas.fill();
  canvas.stroke();
  canvas.save();
  canvas.translate(x - 0.25, y - 0.25);
  if (isPowered) paintGlyph(canvas, glyph, 0.5, color);
  canvas.restore();
  canvas.fillStyle = isPowered ? color : '#3a8ac4';
  canvas.fillRect(x - 0.07, y - 0.012, 0.14, 0.024);
  canvas.fillRect(x - 0.012, y - 0.07, 0.024, 0.14);
}

/** A breach that is still shut is drawn as a dashed line. */
function paintWays(
  canvas: CanvasRenderingContext2D,
  track: Track,
  { breached, quarterTurns }: RoofState,
): void {
  const roads = roadsOf(track);
  const shut = roads.filter(
    (_, index) => track.branches?.[index - 1]?.kind === 'breach' && !(breached & (1 << (index - 1))),
  );
  for (const road of shut) strokeCells(canvas, road, `${FEATURES.breach.color}99`, 0.12, [0.14, 0.28]);
  paintRoads(
    canvas,
    roads.filter((road) => !shut.includes(road)),
  );
  if (track.flyway) strokeCells(canvas, flightOf(track), `${ENEMIES.glider.color}bb`, 0.1, [0, 0.33]);
  const gates = gatesOf(track);
  for (const [index, gate] of gates.length > 1 ? gates.entries() : []) {
    const beside = [
      { x: gate.x, y: gate.y + 1 },
      { x: gate.x - 1, y: gate.y },
      { x: gate.x, y: gate.y - 1 },
    ];
    const cell = beside.find(
      (other) => isOnBoard(track, other) && !isOnRoad(track, other) && !isAmong(track.plots, other),
    );
    if (cell) writeOnCell(canvas, gateLetter(index), cell, 0.9, INKS.red, (-quarterTurns * Math.PI) / 2);
  }
}

/** Paints the roof from above. The canvas is in cells, with the middle of the first cell at its origin. */
export function paintRoof(
  canvas: CanvasRenderingContext2D,
  { track, district }: NeonSetup,
  state: RoofState,
): void {
  const { roof } = sceneryOf(district);
  const { columns, rows, plots } = track;
  const edge = -0.5 - LEDGE;
  const outline = [edge, edge, columns + 2 * LEDGE, rows + 2 * LEDGE] as const;
  canvas.fillStyle = roof.floor;
  canvas.fillRect(...outline);
  if (district) paintFloor(canvas, track, district);
  for (const cell of allCells(track).filter((candidate) => !isOnRoad(track, candidate))) {
    const { x, y } = cell;
    if (isAmong(plots, cell)) {
      paintPlot(canvas, cell, plotKindAt(track, cell) === 'powered');
    } else if (!district) {
      // An air vent: nothing can stand here.
      canvas.fillStyle = '#14152e';
      for (let slat = -2; slat <= 2; slat++) canvas.fillRect(x - 0.34, y + slat * 0.15 - 0.03, 0.68, 0.06);
    }
  }
  paintWays(canvas, track, state);
  for (let width = 0.7; width > 0.1; width -= 0.08) {
    canvas.lineWidth = width;
    canvas.strokeStyle = `${roof.edge}0a`;
    canvas.strokeRect(...outline);
  }
  canvas.lineWidth = 0.1;
  canvas.strokeStyle = roof.edge;
  canvas.strokeRect(...outline);
}
