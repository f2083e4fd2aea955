import { allCells, isOnRoute, sameCell } from '../../../../sim/geometry/board';
import type { Track } from '../../rules/setup';
import { INKS } from '../theme';

/** The strip of roof outside the grid, in cells. */
export const LEDGE = 0.45;

function paintTrack(canvas: CanvasRenderingContext2D, { route }: Track): void {
  canvas.beginPath();
  for (const { x, y } of route) canvas.lineTo(x, y);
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

/** Paints the roof from above. The canvas is in cells, with the middle of the first cell at its origin. */
export function paintRoof(canvas: CanvasRenderingContext2D, track: Track): void {
  const { columns, rows, plots } = track;
  const edge = -0.5 - LEDGE;
  const outline = [edge, edge, columns + 2 * LEDGE, rows + 2 * LEDGE] as const;
  canvas.fillStyle = '#090a1c';
  canvas.fillRect(...outline);
  for (const cell of allCells(track).filter((candidate) => !isOnRoute(track, candidate))) {
    const { x, y } = cell;
    canvas.lineWidth = 0.022;
    if (plots.some((plot) => sameCell(plot, cell))) {
      canvas.beginPath();
      canvas.roundRect(x - 0.43, y - 0.43, 0.86, 0.86, 0.07);
      canvas.fillStyle = '#131e48';
      canvas.fill();
      canvas.strokeStyle = '#2a659e';
      canvas.stroke();
      canvas.fillStyle = '#2a6f9f';
      canvas.fillRect(x - 0.07, y - 0.012, 0.14, 0.024);
      canvas.fillRect(x - 0.012, y - 0.07, 0.024, 0.14);
    } else {
      // An air vent: nothing can stand here.
      canvas.fillStyle = '#14152e';
      for (let slat = -2; slat <= 2; slat++) canvas.fillRect(x - 0.34, y + slat * 0.15 - 0.03, 0.68, 0.06);
    }
  }
  paintTrack(canvas, track);
  for (let width = 0.7; width > 0.1; width -= 0.08) {
    canvas.lineWidth = width;
    canvas.strokeStyle = 'rgba(46, 230, 255, 0.04)';
    canvas.strokeRect(...outline);
  }
  canvas.lineWidth = 0.1;
  canvas.strokeStyle = INKS.cyan;
  canvas.strokeRect(...outline);
}
