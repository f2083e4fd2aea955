import { clamp } from '../../../../render/motion';
import type { Size } from '../../../../render/rect';
import { wrap } from '../../../../ui/text/wrap';
import type { Rarity } from '../../rules/tuning';
import { THEME } from '../theme';
import { paintScene } from './paintScene';

export const CARD_ASPECT = 1.46;

/** All that is printed on a card. */
export interface Face {
  /** As `paintScene` reads it. */
  readonly scene: string;
  readonly name: string;
  /** Behind the name. It shows the build that the card serves. */
  readonly color: string;
  readonly rarity: Rarity;
  readonly cost?: number;
  readonly text: string;
  readonly footer: string;
  /** On a tag over the picture. */
  readonly price?: string;
  /** True if the footer is a warning. */
  readonly warns?: boolean;
  readonly upgraded?: boolean;
  /** It cannot be had or played just now. */
  readonly dimmed?: boolean;
}

export const BAND_COLORS = {
  red: '#6e1a16',
  green: '#1d4a2b',
  purple: '#42205f',
  blue: '#21385a',
  slate: '#434650',
  teal: '#14504f',
  rust: '#7d3410',
  brown: '#4f3317',
};

/** Wood, silver and gold. The better frames have corner pieces too, and a stud for each step of rarity. */
const FRAMES: Record<Rarity, { colors: readonly [string, string]; corner: number; studs: number }> = {
  common: { colors: ['#8a5a30', '#452610'], corner: 0, studs: 1 },
  rare: { colors: ['#f2f8ff', '#6f8fb5'], corner: 11, studs: 2 },
  epic: { colors: ['#fff0a0', '#d98a14'], corner: 17, studs: 3 },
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

function paintFrame(
  canvas: CanvasRenderingContext2D,
  outline: Path2D,
  rarity: Rarity,
  { width, height }: Size,
): void {
  const { colors, corner, studs } = FRAMES[rarity];
  canvas.strokeStyle = canvas.fillStyle = fade(canvas, height, colors);
  canvas.lineWidth = 3.5 + corner / 12;
  canvas.stroke(outline);
  for (const [x, across] of [
    [1, corner],
    [width - 1, -corner],
  ] as const)
    for (const [y, down] of [
      [1, corner],
      [height - 1, -corner],
    ] as const)
      canvas.fill(new Path2D(`M${x} ${y}h${across}q${-0.8 * across} ${0.2 * down} ${-across} ${down}z`));
  canvas.fillStyle = colors[0];
  canvas.strokeStyle = INK;
  canvas.lineWidth = 1;
  for (let stud = 0; stud < studs; stud++) {
    const gem = new Path2D(`M${width / 2 + (stud - (studs - 1) / 2) * 10} -5l4.5 5.5-4.5 5.5-4.5-5.5z`);
    canvas.fill(gem);
    canvas.stroke(gem);
  }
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

function paintPrice(
  canvas: CanvasRenderingContext2D,
  { price = '', dimmed }: Face,
  right: number,
  bottom: number,
  size: number,
): void {
  canvas.font = `700 ${size}px ${THEME.font}`;
  const width = canvas.measureText(price).width + 10;
  canvas.beginPath();
  canvas.roundRect(right - width, bottom - 1.4 * size, width, 1.4 * size, 5);
  canvas.fillStyle = dimmed ? '#b3261a' : '#ffd36b';
  canvas.fill();
  canvas.fillStyle = dimmed ? '#fff4d8' : INK;
  canvas.fillText(price, right - width / 2, bottom - 0.65 * size);
}

/** Paints a card with its top left at the canvas origin. The text is never smaller than 12 px. */
export function paintCard(canvas: CanvasRenderingContext2D, face: Face, { width, height }: Size): void {
  const size = Math.max(12, width * 0.1);
  canvas.save();
  canvas.font = `500 ${size}px ${THEME.font}`;
  // Text that would leave no room for the picture is drawn narrower.
  const mostLines = Math.max(3, Math.floor((height / size - 4.5) / 1.15));
  const wrappings = [1, 1.2, 1.4, 1.7].map((stretch) => wrap(canvas, face.text, (width - 12) * stretch));
  // Each sentence has lines of its own, if that leaves room for a full picture.
  const bySentence = face.text.split(/(?<=[.:]) /).flatMap((sentence) => wrap(canvas, sentence, width - 12));
  if (bySentence.length <= Math.max(wrappings[0]?.length ?? 0, mostLines - 3)) wrappings.unshift(bySentence);
  const lines = wrappings.find(({ length }) => length <= mostLines) ?? wrappings.at(-1) ?? [];
  // The picture shrinks to make room for long text.
  const artHeight = clamp(height - (4 + 1.15 * Math.max(3, lines.length)) * size, size, width * 0.85);
  const [nameY, footY] = [artHeight + 3, height - 3 - size * 1.3];
  const outline = new Path2D();
  outline.roundRect(0, 0, width, height, 8);
  canvas.fillStyle = 'rgba(14, 5, 3, 0.5)';
  canvas.fill(new Path2D(`M-2 6h${width + 4}v${height - 8}q0 7-7 7H5q-7 0-7-7z`));
  canvas.fillStyle = fade(canvas, height, ['#fff4d8', '#e9cc96']);
  canvas.fill(outline);
  canvas.translate(2, 2);
  paintScene(canvas, face.scene, { width: width - 4, height: artHeight + 1 });
  canvas.translate(-2, -2);
  canvas.fillStyle = face.color;
  canvas.fillRect(2, nameY, width - 4, size * 1.55);
  canvas.fillStyle = face.warns ? '#b3261a' : 'rgba(120, 72, 28, 0.18)';
  canvas.fillRect(2, footY, width - 4, size * 1.4);
  paintFrame(canvas, outline, face.rarity, { width, height });

  canvas.textAlign = 'center';
  canvas.textBaseline = 'middle';
  canvas.font = `700 ${size * 1.12}px ${THEME.font}`;
  canvas.fillStyle = face.upgraded ? '#b6ff8f' : '#fff4d8';
  canvas.fillText(face.name, width / 2, nameY + size * 0.83, width - 8);
  canvas.font = `500 ${size}px ${THEME.font}`;
  canvas.fillStyle = face.warns ? '#fff4d8' : '#6b4220';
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

  canvas.fillStyle = 'rgba(30, 12, 8, 0.38)';
  if (face.dimmed) canvas.fill(outline);
  if (face.price) paintPrice(canvas, face, width - 5, nameY - 3, size);
  if (face.cost !== undefined) paintCost(canvas, face.cost, size * 1.1, !face.dimmed);
  canvas.restore();
}
