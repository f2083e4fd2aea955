import type { Size } from '../../../../render/rect';
import { wrap } from '../../../../ui/text/wrap';
import type { Rarity, School } from '../../rules/tuning';
import { THEME } from '../theme';
import { ART } from './art';
import type { Face } from './faces';

export const CARD_ASPECT = 1.46;

const SCHOOL_COLORS: Record<School, readonly [dark: string, light: string]> = {
  melee: ['#5e1414', '#c4492f'],
  volley: ['#173d24', '#5f9a45'],
  control: ['#33194f', '#9a4fa8'],
  keep: ['#1f3350', '#5583ad'],
};

/** Rarity shows in the frame, and in the number of studs at the foot. */
const RARITY_LOOKS: Record<Rarity, { frame: string; studs: number }> = {
  common: { frame: '#5a3519', studs: 1 },
  rare: { frame: '#b9cde0', studs: 2 },
  epic: { frame: '#ffc93d', studs: 3 },
};
const INK = '#33190b';

function fade(
  canvas: CanvasRenderingContext2D,
  height: number,
  [top, bottom]: readonly [string, string],
): CanvasGradient {
  const gradient = canvas.createLinearGradient(0, 0, 0, height);
  gradient.addColorStop(0, top);
  gradient.addColorStop(1, bottom);
  return gradient;
}

function paintArt(canvas: CanvasRenderingContext2D, { look, school }: Face, { width, height }: Size): void {
  canvas.save();
  canvas.beginPath();
  canvas.roundRect(0, 0, width, height, [5, 5, 0, 0]);
  canvas.clip();
  canvas.fillStyle = fade(canvas, height, SCHOOL_COLORS[school]);
  canvas.fill();
  const scale = Math.max(width / 60, height / 36);
  canvas.translate(width / 2 - 30 * scale, height / 2 - 18 * scale);
  canvas.scale(scale, scale);
  canvas.lineCap = canvas.lineJoin = 'round';
  for (const [path, color, lineWidth] of Object.hasOwn(ART, look) ? (ART[look] ?? []) : []) {
    canvas.fillStyle = canvas.strokeStyle = color;
    canvas.lineWidth = lineWidth ?? 1;
    if (lineWidth) canvas.stroke(new Path2D(path));
    else canvas.fill(new Path2D(path));
  }
  canvas.restore();
}

function paintCost(
  canvas: CanvasRenderingContext2D,
  cost: number,
  radius: number,
  affordable: boolean,
): void {
  canvas.beginPath();
  canvas.arc(radius - 3, radius - 3, radius, 0, 2 * Math.PI);
  canvas.fillStyle = affordable ? fade(canvas, 2 * radius, ['#ffe58a', '#ff8f2b']) : '#4a3a34';
  canvas.fill();
  canvas.strokeStyle = INK;
  canvas.lineWidth = 2;
  canvas.stroke();
  canvas.font = `700 ${radius * 1.45}px ${THEME.font}`;
  canvas.fillStyle = affordable ? INK : '#ffb3a6';
  canvas.fillText(String(cost), radius - 3, radius - 2);
}

/** Paints a card with its top left at the canvas origin. The text is never smaller than 12 px. */
export function paintCard(
  canvas: CanvasRenderingContext2D,
  face: Face,
  { width, height }: Size,
  affordable = true,
): void {
  const { frame, studs } = RARITY_LOOKS[face.rarity];
  const size = Math.max(12, width * 0.108);
  canvas.save();
  canvas.font = `500 ${size}px ${THEME.font}`;
  // Text that would leave no room for the picture is drawn narrower.
  const mostLines = Math.max(3, Math.floor((height / size - 4.5) / 1.15));
  const wrappings = [1, 1.2, 1.4, 1.7].map((stretch) => wrap(canvas, face.text, (width - 12) * stretch));
  const lines = wrappings.find(({ length }) => length <= mostLines) ?? wrappings.at(-1) ?? [];
  // The picture shrinks to make room for long text.
  const artHeight = Math.min(width * 0.56, height - (4 + 1.15 * Math.max(3, lines.length)) * size);
  const [nameY, footY] = [artHeight + 3, height - 3 - size * 1.3];
  const outline = new Path2D();
  outline.roundRect(0, 0, width, height, 8);
  canvas.fillStyle = 'rgba(14, 5, 3, 0.5)';
  canvas.fill(new Path2D(`M-2 6h${width + 4}v${height - 8}q0 7-7 7H5q-7 0-7-7z`));
  canvas.fillStyle = fade(canvas, height, ['#fff4d8', '#e9cc96']);
  canvas.fill(outline);
  canvas.translate(3, 3);
  paintArt(canvas, face, { width: width - 6, height: artHeight });
  canvas.translate(-3, -3);
  canvas.fillStyle = SCHOOL_COLORS[face.school][0];
  canvas.fillRect(2, nameY, width - 4, size * 1.55);
  canvas.fillStyle = face.capped ? '#b3261a' : 'rgba(120, 72, 28, 0.18)';
  canvas.fillRect(2, footY, width - 4, size * 1.4);
  canvas.strokeStyle = frame;
  canvas.lineWidth = 3.5;
  canvas.stroke(outline);

  canvas.textAlign = 'center';
  canvas.textBaseline = 'middle';
  canvas.font = `700 ${size * 1.12}px ${THEME.font}`;
  canvas.fillStyle = '#fff4d8';
  canvas.fillText(face.name, width / 2, nameY + size * 0.83, width - 8);
  canvas.font = `500 ${size}px ${THEME.font}`;
  canvas.fillStyle = face.capped ? '#fff4d8' : '#6b4220';
  canvas.fillText(face.footer, width / 2, footY + size * 0.7, width - 8);
  canvas.fillStyle = INK;
  const [top, bottom] = [nameY + size * 1.55, footY];
  const pitch = Math.min(size * 1.2, (bottom - top - 2) / lines.length);
  lines.forEach((line, row) =>
    canvas.fillText(
      line,
      width / 2,
      (top + bottom) / 2 + 1 + (row - (lines.length - 1) / 2) * pitch,
      width - 8,
    ),
  );
  canvas.fillStyle = face.rarity === 'common' ? '#e9cc96' : frame;
  for (let stud = 0; stud < studs; stud++)
    canvas.fill(new Path2D(`M${width - 11 - stud * 10} 6l4 5-4 5-4-5z`));

  canvas.fillStyle = 'rgba(30, 12, 8, 0.38)';
  if (!affordable) canvas.fill(outline);
  if (face.cost !== undefined) paintCost(canvas, face.cost, size * 1.1, affordable);
  canvas.restore();
}
