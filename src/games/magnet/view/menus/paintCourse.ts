import { boundsOf, type Size } from '../../../../render/rect';
import type { Point } from '../../../../sim/geometry/Route';
import { Rail } from '../../rules/Rail';
import type { Level } from '../../rules/setup';
import { RAIL_COLORS } from '../scene/palette';
import { COLORS } from '../theme';

/** A level's rail from above, in its own colours, with a dot for the goal. */
export function paintCourse(
  canvas: CanvasRenderingContext2D,
  { width, height }: Size,
  { path }: Level,
): void {
  const rail = new Rail(path);
  const at = (distance: number): Point => rail.locate(distance, { x: 0, y: 0 });
  const bounds = boundsOf(rail.pieces.map(({ middle }) => at(middle)));
  const scale = Math.min(width / (bounds.width + 1), height / (bounds.height + 1));
  canvas.translate(width / 2, height / 2);
  canvas.scale(scale, -scale);
  canvas.translate(-bounds.x - bounds.width / 2, -bounds.y - bounds.height / 2);
  canvas.lineCap = canvas.lineJoin = 'round';
  canvas.lineWidth = Math.max(0.65, 4 / scale);
  for (const { from, middle, to, slope } of rail.pieces) {
    canvas.beginPath();
    for (const { x, y } of [from, middle, to].map(at)) canvas.lineTo(x, y);
    canvas.strokeStyle = RAIL_COLORS[slope].toHexString();
    canvas.stroke();
  }
  const goal = at(rail.length);
  canvas.beginPath();
  canvas.arc(goal.x, goal.y, Math.max(0.7, 4 / scale), 0, 2 * Math.PI);
  canvas.fillStyle = COLORS.gold;
  canvas.fill();
}
