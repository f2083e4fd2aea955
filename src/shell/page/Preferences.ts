import type { Speaker } from '../../platform/audio/Speaker';
import type { Stored } from '../../platform/storage/LocalStore';
import type { Quality } from '../../render/quality/quality';
import { USUAL_VOLUMES, type Settings } from './settings';

/** The settings in force: the stored ones, with what the link and the system say. They last as long as the page. */
export class Preferences {
  private readonly motionQuery = matchMedia('(prefers-reduced-motion: reduce)');
  /** Kept here, since asking the browser every frame is slow. */
  private systemReducesMotion = this.motionQuery.matches;

  constructor(
    readonly settings: Stored<Settings>,
    speaker: Speaker,
    private linkQuality: Quality | undefined,
  ) {
    function apply(own: Settings): void {
      const { muted, volume, musicVolume, effectsVolume, scale } = { ...USUAL_VOLUMES, ...own };
      speaker.setVolumes({ master: muted ? 0 : volume, effects: effectsVolume, music: musicVolume });
      document.documentElement.style.fontSize = `${scale}%`;
    }
    settings.onChange.listen(apply);
    apply(settings.value);
    this.motionQuery.addEventListener('change', () => this.refreshMotion());
  }

  /** The link's quality holds until the player chooses one. */
  get quality(): Settings['quality'] {
    return this.linkQuality ?? this.settings.value.quality;
  }

  get savesBattery(): boolean {
    return this.settings.value.savesBattery ?? false;
  }

  get reducedMotion(): boolean {
    const { motion } = this.settings.value;
    return motion === 'system' ? this.systemReducesMotion : motion === 'reduced';
  }

  /** For use between animation frames, when the browser may not have announced a change yet. */
  refreshMotion(): void {
    this.systemReducesMotion = this.motionQuery.matches;
  }

  chooseQuality(quality: Settings['quality']): void {
    this.linkQuality = undefined;
    this.settings.update((settings) => ({ ...settings, quality }));
  }

  toggleMute(): void {
    const muted = !this.settings.value.muted;
    this.settings.update((settings) => ({ ...settings, muted }));
  }
}
