import '@babylonjs/core/Shaders/pass.fragment';
import '@babylonjs/core/Shaders/postprocess.vertex';
import type { Camera } from '@babylonjs/core/Cameras/camera';
import type { DirectionalLight } from '@babylonjs/core/Lights/directionalLight';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { PassPostProcess } from '@babylonjs/core/PostProcesses/passPostProcess';
import type { IDisposable } from '@babylonjs/core/scene';
import { QUALITY_LEVELS, type Quality } from './quality';

export interface Shadows {
  readonly sun: DirectionalLight;
  readonly casters: readonly Mesh[];
}

/** The parts of a game's scene that the quality setting affects. */
export interface QualityTargets {
  readonly camera: Camera;
  /** Omitted by scenes that use only unlit shaders. */
  readonly shadows?: Shadows;
  readonly glowing: readonly Mesh[];
  /** The glow is added after this rendering group, and later ones stay clear of it. Without this, it is added last. */
  readonly glowGroup?: number;
}

/** Applies a quality level to a scene: resolution, shadows and glow. The last two load on demand. */
export class QualityEffects {
  private quality: Quality | undefined;
  private effects: IDisposable[] = [];
  private upscale: PassPostProcess | undefined;
  private scale = 1;

  constructor(private readonly qualityTargets: QualityTargets) {}

  async setQuality(quality: Quality): Promise<void> {
    if (quality === this.quality) return;
    this.quality = quality;
    this.fitResolution();
    const { shadowMapSize, glow } = QUALITY_LEVELS[quality];
    const { shadows, glowing } = this.qualityTargets;
    const [shadowModule, glowModule] = await Promise.all([
      shadowMapSize && shadows ? import(/* webpackChunkName: "shadows" */ './shadows') : undefined,
      glow && glowing.length > 0 ? import(/* webpackChunkName: "glow" */ './glow') : undefined,
    ]);
    const scene = this.qualityTargets.camera.getScene();
    if (quality !== this.quality || scene.isDisposed) return;

    for (const effect of this.effects.splice(0)) effect.dispose();
    if (shadows && shadowModule && shadowMapSize)
      this.effects.push(shadowModule.addShadows(shadows, shadowMapSize));
    if (glowModule) this.effects.push(glowModule.addGlow(scene, this.qualityTargets));
    // Unfrozen materials recompute their shader defines on every draw call. Freezing again recomputes them
    // once, for the new effects.
    scene.freezeMaterials();
  }

  /**
   * Call after a resize. Only the 3D scene is scaled: the canvas keeps its size, so the HUD, drawn last,
   * stays sharp.
   */
  fitResolution(): void {
    if (!this.quality) return;
    const { camera } = this.qualityTargets;
    const engine = camera.getEngine();
    const pixels = engine.getRenderWidth(true) * engine.getRenderHeight(true);
    const scale = Math.min(1, Math.sqrt(QUALITY_LEVELS[this.quality].maxPixels / pixels));
    if (scale === this.scale) return;
    this.scale = scale;
    this.upscale?.dispose(camera);
    this.upscale = undefined;
    if (scale === 1) return;
    this.upscale = new PassPostProcess('upscale', scale, camera, Texture.BILINEAR_SAMPLINGMODE);
    this.upscale.samples = 4;
  }
}
