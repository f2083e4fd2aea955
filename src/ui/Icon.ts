import type { ICanvasRenderingContext } from '@babylonjs/core/Engines/ICanvas';
import type { Container } from '@babylonjs/gui/2D/controls/container';
import { Control } from '@babylonjs/gui/2D/controls/control';
import type { Glyph } from './icons';
import { asCanvas } from './Plate';

/** Draws a glyph in the control's `color`, as large as the control is wide. */
export class Icon extends Control {
  constructor(
    parent: Container,
    name: string,
    private glyph: Glyph,
    size: number,
  ) {
    super(name);
    this.widthInPixels = this.heightInPixels = size;
    this.isHitTestVisible = false;
    parent.addControl(this);
  }

  setGlyph(glyph: Glyph): void {
    if (glyph === this.glyph) return;
    this.glyph = glyph;
    this.markAsDirty();
  }

  override _draw(context: ICanvasRenderingContext): void {
    const canvas = asCanvas(context);
    const { left, top, width } = this._currentMeasure;
    const { fill = '', stroke = '' } = this.glyph;
    canvas.save();
    canvas.translate(left, top);
    canvas.scale(width / 24, width / 24);
    canvas.fillStyle = canvas.strokeStyle = this.color;
    canvas.lineWidth = 2;
    canvas.lineCap = canvas.lineJoin = 'round';
    canvas.fill(new Path2D(fill));
    // Outlining the filled parts as well rounds their corners.
    canvas.stroke(new Path2D(fill + stroke));
    canvas.restore();
  }
}
