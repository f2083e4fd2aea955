import { Mixer, type Sound } from './Mixer';

const CLOCK_CHECK_MS = 500;
/** A running clock moves every few milliseconds. */
const STALLED_MS = 300;

/** The page's audio. It opens at the first press or key, as browsers require, and is silent while hidden. */
export class Speaker {
  /** While it is set, it gives the pan of whatever is played. */
  locate: (() => number) | undefined;
  private output: { context: AudioContext; mixer: Mixer } | undefined;
  private volumes = { master: 1, effects: 1, music: 1 };
  /** The audio clock's latest reading, and when it was first seen. */
  private clock = { seconds: -1, seenAt: 0 };

  constructor() {
    // A touch counts as permission only when it ends; a mouse or a key, when it goes down.
    for (const type of ['pointerdown', 'pointerup', 'keydown']) {
      window.addEventListener(type, (event) => this.wake(event), { capture: true });
    }
    document.addEventListener('visibilitychange', () => {
      void (document.hidden ? this.output?.context.suspend() : this.output?.context.resume());
    });
    setInterval(() => this.isStalled(), CLOCK_CHECK_MS);
  }

  /** Undefined while music could not be heard. */
  get musicMixer(): Mixer | undefined {
    const { master, music } = this.volumes;
    return master * music > 0 && !document.hidden ? this.output?.mixer : undefined;
  }

  /** From 0 to 1, as sliders show them. Squaring makes their steps sound even. */
  setVolumes(volumes = this.volumes): void {
    const { master, effects, music } = (this.volumes = volumes);
    this.output?.mixer.setVolumes(master ** 2, effects ** 2, music ** 2);
  }

  play(sound: Sound): void {
    if (this.volumes.master * this.volumes.effects > 0 && !document.hidden)
      this.output?.mixer.play(sound, this.locate);
  }

  setDrone(hz: number, gain: number): void {
    this.output?.mixer.setDrone(hz, gain);
  }

  /** After a call or a locked screen, iOS can leave a context "running" with a stopped clock. Only a new one makes sound. */
  private isStalled(): boolean {
    const context = this.output?.context;
    const seconds = context?.state === 'running' ? context.currentTime : -1;
    if (seconds !== this.clock.seconds) this.clock = { seconds, seenAt: performance.now() };
    // A new context may stand at 0 for a while, as the device starts up.
    return seconds > 0 && performance.now() - this.clock.seenAt > STALLED_MS;
  }

  private wake(event: Event): void {
    if (event instanceof PointerEvent && event.type === 'pointerdown' && event.pointerType !== 'mouse')
      return;
    if (!this.output || this.isStalled()) {
      void this.output?.context.close();
      const context = new AudioContext();
      this.output = { context, mixer: new Mixer(context, this.volumes.master ** 2) };
      this.setVolumes();
    }
    if (this.output.context.state !== 'running') void this.output.context.resume();
  }
}
