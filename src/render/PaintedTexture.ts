import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import { asCanvas } from './canvas';
import type { Detailed } from './quality/QualityEffects';
import type { Size } from './rect';

/** A GPU reset blanks 2D canvases as well as WebGL. Babylon uploads the canvas again, but cannot paint it. */
export function onCanvasRestored(texture: DynamicTexture, repaint: () => void): void {
  asCanvas(texture.getContext()).canvas.addEventListener('contextrestored', repaint);
}

/** A texture that a function paints: at first, after a GPU reset, and after each call of `repaint`. Its alpha is premultiplied. */
export class PaintedTexture extends DynamicTexture implements Detailed {
  private share = 1;
  private isStale = false;
  private isDeferred = false;

  /** `paint` always draws for `fullSize`. */
  constructor(
    name: string,
    private readonly fullSize: Size,
    scene: Scene,
    private readonly paint: (canvas: CanvasRenderingContext2D) => void,
  ) {
    super(name, 1, scene, true);
    onCanvasRestored(this, () => this.repaint());
    const beforeFrame = scene.onBeforeRenderObservable.add(() => this.paintIfStale());
    // Babylon's own upload after a lost context is not premultiplied.
    const restored = scene.getEngine().onContextRestoredObservable.add(() => this.upload());
    this.onDisposeObservable.add(() => [beforeFrame, restored].forEach((observer) => observer.remove()));
    this.repaint();
  }

  /** It is painted in a task of its own, or just before the next frame if that comes first. */
  repaint(): void {
    this.isStale = true;
    setTimeout(() => this.paintIfStale());
  }

  /** For a texture that a level seldom opens with. It is painted after the first frame, unless that frame draws `user`. */
  defer(user: Mesh): void {
    const paintNow = (): void => {
      this.isDeferred = false;
      this.paintIfStale();
    };
    this.isDeferred = true;
    this.upload();
    user.onBeforeRenderObservable.addOnce(paintNow);
    user.getScene().onAfterRenderObservable.addOnce(() => setTimeout(paintNow));
  }

  /** Without full detail it has a quarter of the pixels, and no anisotropic filtering. */
  setFullDetail(isFull: boolean): void {
    const share = isFull ? 1 : 0.5;
    if (share === this.share) return;
    this.share = share;
    this.anisotropicFilteringLevel = isFull ? 4 : 1;
    this.repaint();
  }

  private paintIfStale(): void {
    if (!this.isStale || this.isDeferred || !this.getInternalTexture()) return;
    this.isStale = false;
    const { share, fullSize, samplingMode } = this;
    if (this.getSize().width !== fullSize.width * share)
      this.scaleTo(fullSize.width * share, fullSize.height * share);
    // Resizing forgets it.
    this.updateSamplingMode(samplingMode);
    const canvas = asCanvas(this.getContext());
    canvas.save();
    canvas.scale(share, share);
    this.paint(canvas);
    canvas.restore();
    this.upload();
  }

  private upload(): void {
    // A canvas holds premultiplied colours, and dividing them out would take longer than the upload.
    this.update(true, true);
  }
}
