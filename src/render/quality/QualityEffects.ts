import type { Camera } from '@babylonjs/core/Cameras/camera';
import type { DirectionalLight } from '@babylonjs/core/Lights/directionalLight';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { IDisposable } from '@babylonjs/core/scene';
import { QUALITY_LEVELS, type Quality, type QualityLevel } from './quality';

export interface Shadows {
  readonly sun: DirectionalLight;
  readonly casters: readonly Mesh[];
}

/** Something that has a cheaper form for low quality, such as a large texture or a long shader. */
export interface Detailed {
  setFullDetail(isFull: boolean): void;
}

/** The parts of a game's scene that the quality setting affects. */
export interface QualityTargets {
  readonly camera: Camera;
  /** Omitted by scenes that use only unlit shaders. */
  readonly shadows?: Shadows;
  readonly glowing: readonly Mesh[];
  /** The glow is added after this rendering group, and later ones stay clear of it. Without this, it is added last. */
  readonly glowGroup?: number;
  readonly detailed?: readonly Detailed[];
}

/** Applies a quality level to a scene. Shadows, glow and drawing off screen each load when they are first needed. */
export class QualityEffects {
  private level: QualityLevel | undefined;
  private effects: IDisposable[] = [];
  private offscreenModule: typeof import('./offscreen') | undefined;
  private offscreen: IDisposable | undefined;
  private offscreenKey = '';

  constructor(private readonly qualityTargets: QualityTargets) {}

  async setQuality(quality: Quality): Promise<void> {
    const level = QUALITY_LEVELS[quality];
    if (level === this.level) return;
    this.level = level;
    const { shadowMapSize, glow, fullDetail } = level;
    const { camera, shadows, glowing, detailed = [] } = this.qualityTargets;
    for (const part of detailed) part.setFullDetail(fullDetail);
    const [shadowModule, glowModule] = await Promise.all([
      shadowMapSize && shadows ? import(/* webpackChunkName: "shadows" */ './shadows') : undefined,
      glow && glowing.length > 0 ? import(/* webpackChunkName: "glow" */ './glow') : undefined,
      this.fitResolution(),
    ]);
    const scene = camera.getScene();
    if (level !== this.level || scene.isDisposed) return;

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
   * stays sharp. It waits only if it has code to load.
   */
  async fitResolution(): Promise<void> {
    const { camera } = this.qualityTargets;
    if (!this.level || camera.getScene().isDisposed) return;
    const { maxPixels, samples } = this.level;
    const engine = camera.getEngine();
    const pixels = engine.getRenderWidth(true) * engine.getRenderHeight(true);
    const scale = Math.min(1, Math.sqrt(maxPixels / pixels));
    const isNeeded = scale < 1 || samples > 1;
    if (isNeeded && !this.offscreenModule) {
      this.offscreenModule = await import(/* webpackChunkName: "offscreen" */ './offscreen');
      return this.fitResolution();
    }
    if (this.offscreenKey === `${scale} ${samples}`) return;
    this.offscreenKey = `${scale} ${samples}`;
    this.offscreen?.dispose();
    this.offscreen = isNeeded ? this.offscreenModule?.drawOffscreen(camera, scale, samples) : undefined;
  }
}
