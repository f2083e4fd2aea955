import type { Container } from '@babylonjs/gui/2D/controls/container';
import { Drawing } from './Drawing';
import { paintGlyph, type Glyph } from './icons';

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
