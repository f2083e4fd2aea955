import type { ICanvasRenderingContext } from '@babylonjs/core/Engines/ICanvas';
import type { Container } from '@babylonjs/gui/2D/controls/container';
import { Control } from '@babylonjs/gui/2D/controls/control';
import { asCanvas } from '../../render/canvas';
import type { Size } from '../../render/rect';

export type Painter = (canvas: CanvasRenderingContext2D, size: Size) => void;

/** A control that a function paints, from its own top left. Call `markAsDirty` when the picture should change. */
export class Drawing extends Control {
  constructor(
    parent: Container,
    name: string,
    private readonly paint: Painter,
  ) {
    super(name);
    this.isHitTestVisible = false;
    this.clipContent = false;
    parent.addControl(this);
  }

  override _draw(context: ICanvasRenderingContext): void {
    const canvas = asCanvas(context);
    const { left, top, width, height } = this._currentMeasure;
    canvas.save();
    canvas.globalAlpha *= this.alpha;
    canvas.translate(left, top);
    this.paint(canvas, { width, height });
    canvas.restore();
  }
}
