import { boundsOf, type Size } from '../../../../../render/rect';
import { paintGlyph } from '../../../../../ui/widgets/icons';
import { squaresOf } from '../../../rules/puzzle/cells';
import { Course } from '../../../rules/puzzle/Course';
import type { Medal } from '../../../rules/puzzle/PuzzleState';
import type { Piece, PuzzleSetup } from '../../../rules/puzzle/setup';
import { newSpot } from '../../../rules/puzzle/Track';
import { COLORS } from '../../theme';
import { MEDAL_GLYPHS } from '../glyphs';
import {
  BALL_COLORS,
  CARRIER_COLORS,
  COPPER_COLOR,
  LEAD_COLOR,
  SLOPE_COLOR,
  WIRE_COLORS,
  WORLD_LOOKS,
} from '../looks';

const UNEARNED_INK = '#b89f82';

const MARK_COLORS: Partial<Record<Piece['kind'], string>> = {
  ...CARRIER_COLORS,
  gate: COLORS.red,
  coil: COPPER_COLOR,
  screen: LEAD_COLOR,
  belt: COLORS.ink,
  magnet: COLORS.cyan,
};

/** One that is not earned is smaller as well as paler. */
export function paintMedal(
  canvas: CanvasRenderingContext2D,
  medal: Medal,
  size: number,
  isEarned: boolean,
): void {
  const radius = size * (isEarned ? 0.47 : 0.38);
  canvas.save();
  canvas.translate(size / 2, size / 2);
  canvas.beginPath();
  canvas.arc(0, 0, radius, 0, 2 * Math.PI);
  Object.assign(canvas, {
    fillStyle: isEarned ? COLORS.gold : COLORS.unearned,
    strokeStyle: '#d98200',
    lineWidth: size / 16,
  });
  canvas.fill();
  if (isEarned) canvas.stroke();
  canvas.translate(-0.68 * radius, -0.68 * radius);
  paintGlyph(canvas, MEDAL_GLYPHS[medal], 1.36 * radius, isEarned ? COLORS.ink : UNEARNED_INK);
  canvas.restore();
}

/** A course from above, on its world's ground, turned a quarter if that fills the picture better. A locked one is only an outline. */
export function paintCourse(
  canvas: CanvasRenderingContext2D,
  { width, height }: Size,
  level: Pick<PuzzleSetup, 'world' | 'rails' | 'pieces'>,
  isLocked: boolean,
): void {
  const look = WORLD_LOOKS[level.world];
  const course = new Course(level);
  const bounds = boundsOf(course.nodes);
  const scale = Math.min(
    Math.min(width, height) / (bounds.width + 2),
    Math.max(width, height) / (bounds.height + 2),
  );
  canvas.fillStyle = isLocked ? COLORS.unearned : look.ground;
  canvas.beginPath();
  canvas.roundRect(0, 0, width, height, 10);
  canvas.fill();
  canvas.translate(width / 2, height / 2);
  canvas.rotate(width > height ? Math.PI / 2 : 0);
  canvas.scale(scale, -scale);
  canvas.translate(-bounds.x - bounds.width / 2, -bounds.y - bounds.height / 2);
  Object.assign(canvas, { lineCap: 'round', lineJoin: 'round', lineWidth: 0.62 });
  for (const node of [...course.nodes].sort((a, b) => a.height - b.height)) {
    canvas.beginPath();
    for (const track of node.piece?.kind === 'gap' ? [] : node.tracks)
      for (const share of [0, 0.5, 1]) {
        const { x, y } = track.locate(share * track.length, 0, newSpot());
        canvas[share === 0 ? 'moveTo' : 'lineTo'](x, y);
      }
    const color = node.rise > 0 ? SLOPE_COLOR : look.rail[node.height > 2 ? 1 : 0];
    canvas.strokeStyle = isLocked ? UNEARNED_INK : color;
    canvas.stroke();
  }
  if (isLocked) return;
  for (const piece of level.pieces) {
    canvas.fillStyle =
      piece.kind === 'pad' ? (WIRE_COLORS[piece.wire] ?? '') : (MARK_COLORS[piece.kind] ?? 'transparent');
    for (const { x, y } of squaresOf(piece)) canvas.fillRect(x - 0.42, y - 0.42, 0.84, 0.84);
  }
  for (const piece of [...course.holes, ...course.balls]) {
    canvas.beginPath();
    canvas.arc(piece.x, piece.y, 0.62, 0, 2 * Math.PI);
    canvas.fillStyle =
      piece.kind === 'hole' ? (BALL_COLORS[piece.ball] ?? '') : piece.pole > 0 ? COLORS.white : COLORS.red;
    canvas.fill();
  }
}
