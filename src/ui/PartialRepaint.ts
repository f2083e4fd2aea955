import type { ICanvas } from '@babylonjs/core/Engines/ICanvas';
import { ThinEngine } from '@babylonjs/core/Engines/thinEngine.pure';
import type { Scene } from '@babylonjs/core/scene';
import type { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture';
import type { Container } from '@babylonjs/gui/2D/controls/container';
import { Measure } from '@babylonjs/gui/2D/measure';
import { asCanvas } from '../render/canvas';
import { clamp } from '../render/motion';

/** How far a control may paint outside its box, in points: a drop shadow, a focus ring. */
export const OVERHANG = 10;

/**
 * Repaints one panel of the HUD, for figures that change many times a second. Babylon uploads the whole
 * texture at any change, which on a phone is 12 MB. Here the panel's box is painted on a small canvas, with
 * whatever lies over or under it, and only that is uploaded.
 */
export class PartialRepaint {
  /** Each panel that has changed, and how far outside its box, in points. */
  private readonly stale = new Map<Container, number>();
  private readonly scratches = new WeakMap<Container, ICanvas>();
  private changing: [panel: Container, reach: number] | undefined;

  constructor(
    private readonly scene: Scene,
    private readonly texture: AdvancedDynamicTexture,
    private readonly root: Container,
  ) {
    texture.onEndRenderObservable.add(() => this.stale.clear());
    // After the texture's own observer, which repaints it whole if anything else has changed.
    scene.onBeforeCameraRenderObservable.add(() => {
      for (const [panel, reach] of this.stale) this.repaint(panel, reach);
      this.stale.clear();
    });
  }

  /** `change` may alter only what is painted inside the panel's box or `reach` points of it, and must not move or hide the panel. */
  within(panel: Container, change: () => void, reach = 0): void {
    this.changing = [panel, reach];
    change();
    this.changing = undefined;
  }

  /** Call when a control has changed. True if a patch will show it. */
  absorb(): boolean {
    if (this.changing) this.stale.set(...this.changing);
    return this.changing !== undefined;
  }

  private repaint(panel: Container, reach: number): void {
    const { root, texture } = this;
    const engine = this.scene.getEngine();
    const scratch = this.scratches.get(panel) ?? engine.createCanvas(1, 1);
    this.scratches.set(panel, scratch);
    const screen = texture.getSize();
    const span = (middle: number, length: number, most: number): [start: number, length: number] => {
      const start = clamp(Math.floor((middle - length / 2) * root.scaleX), 0, most);
      return [start, clamp(Math.ceil((middle + length / 2) * root.scaleX), 0, most) - start];
    };
    const [x, width] = span(panel.centerX, panel.widthInPixels + 2 * reach, screen.width);
    const [y, height] = span(panel.centerY, panel.heightInPixels + 2 * reach, screen.height);
    // This option keeps so small a canvas off the graphics card, where it would be slower to paint.
    const context = scratch.getContext('2d', { willReadFrequently: true });
    const target = texture.getInternalTexture();
    if (!(engine instanceof ThinEngine) || !target || width === 0 || height === 0) return;
    if (width !== scratch.width) scratch.width = width;
    if (height !== scratch.height) scratch.height = height;

    const canvas = asCanvas(context);
    const margin = OVERHANG * root.scaleX;
    canvas.resetTransform();
    canvas.clearRect(0, 0, width, height);
    canvas.translate(-x, -y);
    panel._layout(panel._cachedParentMeasure, context);
    root._render(context, new Measure(x - margin, y - margin, width + 2 * margin, height + 2 * margin));
    const gl = engine._gl;
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, 1);
    // Babylon hands the data straight to `texSubImage2D`, which takes a canvas too. A texture's rows run from the bottom up.
    engine.updateTextureData(
      target,
      scratch as unknown as ArrayBufferView,
      x,
      screen.height - y - height,
      width,
      height,
    );
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, 0);
  }
}
