import type { Control } from '@babylonjs/gui/2D/controls/control';
import { clamp } from '../../render/motion';
import type { Overlay } from '../Overlay';
import { OVERHANG } from '../PartialRepaint';
import { Panel } from './Panel';

const FADE_SECONDS = 0.16;
/** In points. */
const TALLEST_PATCH = 140;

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
    overlay.onFrame.listen((seconds) => this.progress !== Number(this.wanted) && this.step(seconds));
  }

  get shown(): boolean {
    return this.wanted;
  }

  set shown(wanted: boolean) {
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    this.update();
  }

  /** For what must be out of the way at once, such as a scrim that catches presses. */
  hideNow(): void {
    this.progress = 0;
    this.wanted = false;
    this.update();
  }

  /** A small panel fades during play, so only its first and last steps repaint the whole HUD. */
  private step(seconds: number): void {
    const { control, overlay } = this;
    this.progress = clamp(this.progress + (this.wanted ? seconds : -seconds) / FADE_SECONDS, 0, 1);
    const isMidway = this.progress > 0 && this.progress < 1;
    if (isMidway && control instanceof Panel && control.heightInPixels < TALLEST_PATCH)
      overlay.partialRepaint.within(control, () => this.update(), OVERHANG);
    else this.update();
  }

  private update(): void {
    this.control.isVisible = this.wanted || this.progress > 0;
    this.control.alpha = this.progress * (2 - this.progress);
    const { swelling } = this;
    if (swelling)
      swelling.scaleX = swelling.scaleY = this.overlay.reducedMotion ? 1 : 0.93 + 0.07 * this.control.alpha;
  }
}
