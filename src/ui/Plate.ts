import type { ICanvasRenderingContext } from '@babylonjs/core/Engines/ICanvas';
import { Container } from '@babylonjs/gui/2D/controls/container';
import type { Skin } from './theme';

/** Babylon types its 2D context as the subset that Babylon Native has. In a browser it is the real one. */
export function asCanvas(context: ICanvasRenderingContext): CanvasRenderingContext2D {
  return context as CanvasRenderingContext2D;
}

/** A rounded panel. Presses on it never reach the board. */
export class Plate extends Container {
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

  setSkin(skin: Skin): void {
    if (skin === this.skin) return;
    this.skin = skin;
    this.markAsDirty();
  }

  protected override _localDraw(context: ICanvasRenderingContext): void {
    const canvas = asCanvas(context);
    const { left, top, width, height } = this._currentMeasure;
    const { fill, border, radius } = this.skin;
    canvas.save();
    canvas.beginPath();
    canvas.roundRect(left + 0.5, top + 0.5, width - 1, height - 1, radius);
    canvas.fillStyle = fill;
    canvas.fill();
    if (border) {
      canvas.strokeStyle = border;
      canvas.lineWidth = 1;
      canvas.stroke();
    }
    canvas.restore();
  }
}
