import type { Control } from '@babylonjs/gui/2D/controls/control';
import { clamp } from '../../render/motion';
import type { Overlay } from '../Overlay';

const FADE_SECONDS = 0.16;

/** Shows and hides a control softly. It starts hidden. */
export class Fade {
  private wanted = false;
  private progress = 0;

  constructor(
    private readonly overlay: Overlay,
    private readonly control: Control,
    /** It also grows into place, unless motion is reduced. */
    private readonly swelling?: Control,
  ) {
    control.isVisible = false;
    overlay.onFrame.listen((seconds) => this.progress !== Number(this.wanted) && this.update(seconds));
  }

  get shown(): boolean {
    return this.wanted;
  }

  set shown(wanted: boolean) {
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    this.update(0);
  }

  /** For what must be out of the way at once, such as a scrim that catches presses. */
  hideNow(): void {
    this.progress = 0;
    this.wanted = false;
    this.update(0);
  }

  private update(seconds: number): void {
    this.progress = clamp(this.progress + (this.wanted ? seconds : -seconds) / FADE_SECONDS, 0, 1);
    this.control.isVisible = this.wanted || this.progress > 0;
    this.control.alpha = this.progress * (2 - this.progress);
    const { swelling } = this;
    if (swelling)
      swelling.scaleX = swelling.scaleY = this.overlay.reducedMotion ? 1 : 0.93 + 0.07 * this.control.alpha;
  }
}
