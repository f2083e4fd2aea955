import type { HudHost } from '../../../shell/game';
import type { BaseController } from './BaseController';

/** What is heard and felt on every level: the magnet's hum and vibration. */
export class Feedback {
  private humHz = 0;

  constructor(
    private readonly host: HudHost,
    private readonly controller: BaseController,
  ) {}

  /** The hum climbs with `ballSpeed`. */
  update(ballSpeed: number): void {
    const { state, session } = this.controller;
    const { speaker } = this.host;
    const paused = session.mode !== 'backdrop' && !session.running && !session.run.over;
    const humHz = state.data.holding && !paused ? 98 + Math.round(14 * Math.abs(ballSpeed)) : 0;
    if (humHz !== this.humHz) speaker.setDrone(humHz, humHz && 0.09);
    this.humHz = humHz;
  }

  vibrate(pattern: VibratePattern): void {
    // Browsers complain of a vibration before the first press, and Safari has none. Firefox before 120 cannot say if there has been one.
    if ('vibrate' in navigator && navigator.userActivation?.hasBeenActive && !this.host.overlay.reducedMotion)
      navigator.vibrate(pattern);
  }
}
