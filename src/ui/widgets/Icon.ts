import type { Container } from '@babylonjs/gui/2D/controls/container';
import { Drawing } from './Drawing';
import type { Glyph } from './icons';

/** Paints a glyph with its top left at the canvas's origin. */
export function paintGlyph(
  canvas: CanvasRenderingContext2D,
  { fill = '', stroke = '' }: Glyph,
  size: number,
  color: string,
): void {
  canvas.save();
  canvas.scale(size / 24, size / 24);
  canvas.fillStyle = canvas.strokeStyle = color;
  canvas.lineWidth = 2;
  canvas.lineCap = canvas.lineJoin = 'round';
  canvas.fill(new Path2D(fill));
  // Outlining the filled parts as well rounds their corners.
  canvas.stroke(new Path2D(fill + stroke));
  canvas.restore();
}

/** Draws a glyph in the control's `color`, as large as the control is wide. */
export class Icon extends Drawing {
  constructor(
    parent: Container,
    name: string,
    private glyph: Glyph,
    size: number,
  ) {
    super(parent, name, (canvas, { width }) => paintGlyph(canvas, this.glyph, width, this.color));
    this.widthInPixels = this.heightInPixels = size;
  }

  setGlyph(glyph: Glyph): void {
    if (glyph === this.glyph) return;
    this.glyph = glyph;
    this.markAsDirty();
  }
}
