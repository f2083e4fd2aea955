import { Mixer, type Sound } from './Mixer';

/** The page's audio. It opens at the first press or key, as browsers require, and is silent while hidden. */
export class Speaker {
  private output: { context: AudioContext; mixer: Mixer } | undefined;
  private volume = 1;

  constructor() {
    // A touch counts as permission only when it ends; a mouse or a key, when it goes down.
    for (const type of ['pointerdown', 'pointerup', 'keydown']) {
      window.addEventListener(type, (event) => this.wake(event), { capture: true });
    }
    document.addEventListener('visibilitychange', () => {
      void (document.hidden ? this.output?.context.suspend() : this.output?.context.resume());
    });
  }

  /** From 0 to 1, as a slider shows it. Squaring makes its steps sound even. */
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
