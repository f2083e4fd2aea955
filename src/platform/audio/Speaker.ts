import { Mixer, type Sound } from './Mixer';

/**
 * The page's audio. It starts at the first press or key, as browsers require, and is silent while the page is
 * hidden.
 */
export class Speaker {
  private output: { context: AudioContext; mixer: Mixer } | undefined;
  private volume = 1;

  constructor() {
    // Browsers allow audio to start when a touch ends, or when a mouse button or key goes down.
    for (const type of ['pointerdown', 'pointerup', 'keydown']) {
      window.addEventListener(type, (event) => this.wake(event), { capture: true });
    }
    document.addEventListener('visibilitychange', () => {
      void (document.hidden ? this.output?.context.suspend() : this.output?.context.resume());
    });
  }

  /** `level` is the slider's value, from 0 to 1. It is squared so that the slider's steps sound even. */
  setVolume(level: number): void {
    this.volume = level * level;
    this.output?.mixer.setVolume(this.volume);
  }

  play(sound: Sound): void {
    if (this.volume > 0 && !document.hidden) this.output?.mixer.play(sound);
  }

  setDrone(hz: number, gain: number): void {
    this.output?.mixer.setDrone(hz, gain);
  }

  private wake(event: Event): void {
    if (event instanceof PointerEvent && event.type === 'pointerdown' && event.pointerType !== 'mouse')
      return;
    if (!this.output) {
      const context = new AudioContext();
      this.output = { context, mixer: new Mixer(context, this.volume) };
    }
    if (this.output.context.state !== 'running') void this.output.context.resume();
  }
}
