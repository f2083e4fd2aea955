import type { Engine } from '@babylonjs/core/Engines/engine.pure';
import type { Effect } from '@babylonjs/core/Materials/effect';
import type { Scene } from '@babylonjs/core/scene';
import { prefersTouch } from '../../platform/input/pointers';
import { AutomaticQuality, guessQuality, QUALITIES, type Quality } from '../../render/quality/quality';
import { QualityEffects, type QualityTargets } from '../../render/quality/QualityEffects';
import { t } from '../../sim/text';
import { describeError } from '../app/describeError';
import { showNotice } from '../page/notices';
import type { Preferences } from '../page/Preferences';

export interface QualityListener {
  onChange(): void;
  /** A shader that even the lowest quality needs has failed. */
  onFailure(error: Error): void;
}

/** Chooses the quality in force: the player's or the automatic one, but never a level whose shaders have failed. */
export class QualityControl {
  private readonly scene: Scene;
  private readonly effects: QualityEffects;
  private readonly automatic: AutomaticQuality;
  private readonly failed = new Set<Effect>();
  /** The index of the highest level that may still work. */
  private ceiling = QUALITIES.length - 1;

  constructor(
    private readonly engine: Engine,
    targets: QualityTargets,
    private readonly preferences: Preferences,
    private readonly listener: QualityListener,
    private readonly closed: AbortSignal,
  ) {
    this.scene = targets.camera.getScene();
    this.effects = new QualityEffects(targets);
    this.automatic = new AutomaticQuality(guessQuality(engine.getGlInfo().renderer, prefersTouch()));
    preferences.settings.onChange.listen(() => void this.apply(), closed);
    const observer = engine.onEffectErrorObservable.add(({ effect }) => {
      // Shaders fail in groups, and in the middle of a frame.
      if (this.failed.size === 0) setTimeout(() => void this.stepDown());
      this.failed.add(effect);
    });
    closed.addEventListener('abort', () => observer.remove());
  }

  private get level(): Quality {
    const { quality } = this.preferences;
    const wanted = QUALITIES.indexOf(quality === 'auto' ? this.automatic.level : quality);
    return QUALITIES[Math.min(wanted, this.ceiling)] ?? 'low';
  }

  async apply(): Promise<void> {
    try {
      await this.effects.setQuality(this.level);
    } catch (error) {
      showNotice(t('Playing without shadows and glow. {cause}', { cause: describeError(error) }));
    }
    this.listener.onChange();
  }

  /** Call for each frame of play. */
  observe(frameSeconds: number): void {
    const { quality, savesBattery } = this.preferences;
    // Under the cap half of the frames draw nothing, so their speed says nothing of room to spare.
    if (quality === 'auto' && this.automatic.observe(frameSeconds, !savesBattery)) void this.apply();
  }

  fitResolution(): void {
    // If the code for scaling cannot be downloaded, the scene is drawn at full size.
    this.effects.fitResolution().then(
      () => this.listener.onChange(),
      () => undefined,
    );
  }

  private async stepDown(): Promise<void> {
    const current = QUALITIES.indexOf(this.level);
    // While the context is lost every shader fails, and Babylon compiles them all again when it returns.
    const contextLost = this.engine._gl.isContextLost();
    if (current > 0 && !contextLost && !this.closed.aborted) {
      this.ceiling = current - 1;
      await this.apply();
    }
    // The engine outlives the scene, and would count a failed shader as still compiling.
    for (const effect of contextLost ? [] : this.failed) effect.dispose(true);
    this.failed.clear();
    if (contextLost || this.closed.aborted) return;
    if (current === 0)
      return this.listener.onFailure(
        new Error(
          t(
            'The graphics driver could not compile one of this game’s shaders. Try another browser, or update the driver.',
          ),
        ),
      );
    showNotice(t('The graphics driver could not compile a shader, so the game goes on at a lower quality.'));
    this.scene.resetDrawCache();
    this.scene.freezeMaterials();
  }
}
