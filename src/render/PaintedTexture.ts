import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture';
import type { Scene } from '@babylonjs/core/scene';
import { asCanvas } from './canvas';
import type { Size } from './rect';

/** A GPU reset blanks 2D canvases as well as WebGL. Babylon uploads the canvas again, but cannot paint it. */
export function onCanvasRestored(texture: DynamicTexture, repaint: () => void): void {
  asCanvas(texture.getContext()).canvas.addEventListener('contextrestored', repaint);
}

/** A texture that a function paints: now, after a GPU reset, and at each call of `repaint`. */
export class PaintedTexture extends DynamicTexture {
  constructor(
    name: string,
    size: Size | number,
    scene: Scene,
    private readonly paint: (canvas: CanvasRenderingContext2D) => void,
  ) {
    super(name, size, scene, true);
    onCanvasRestored(this, () => this.repaint());
    this.repaint();
  }

  repaint(): void {
    const canvas = asCanvas(this.getContext());
    canvas.save();
    this.paint(canvas);
    canvas.restore();
    this.update();
  }
}
