import type { ICanvasRenderingContext } from '@babylonjs/core/Engines/ICanvas';
import { Container } from '@babylonjs/gui/2D/controls/container';
import { asCanvas } from '../../render/canvas';
import type { Skin } from '../theme';

/** A rounded panel. Presses on it never reach the board. */
export class Panel extends Container {
  constructor(
    parent: Container,
    name: string,
    private skin: Skin,
  ) {
    super(name);
    this.isPointerBlocker = true;
    this.clipChildren = this.clipContent = false;
    parent.addControl(this);
  }

  /** For what only informs: presses go through it. */
  letPressesThrough(): this {
    this.isPointerBlocker = this.isHitTestVisible = false;
    return this;
  }

  setSkin(skin: Skin): void {
    if (skin === this.skin) return;
    this.skin = skin;
    this.markAsDirty();
  }

  protected override _localDraw(context: ICanvasRenderingContext): void {
    const canvas = asCanvas(context);
    const { left, top, width, height } = this._currentMeasure;
    const { fill, fillBottom, border, borderWidth = 1, radius, drop } = this.skin;
    function paint(style: string | CanvasGradient, offset: number): void {
      canvas.beginPath();
      canvas.roundRect(left + 0.5, top + 0.5 + offset, width - 1, height - 1, radius);
      canvas.fillStyle = style;
      canvas.fill();
    }

    canvas.save();
    if (drop) paint(drop.color, drop.depth);
    if (fillBottom) {
      const gradient = canvas.createLinearGradient(0, top, 0, top + height);
      gradient.addColorStop(0, fill);
      gradient.addColorStop(1, fillBottom);
      paint(gradient, 0);
    } else paint(fill, 0);
    if (border) {
      canvas.strokeStyle = border;
      canvas.lineWidth = borderWidth;
      canvas.stroke();
    }
    canvas.restore();
  }
}
