import type { Scene } from '@babylonjs/core/scene';
import { LONGEST_FRAME_SECONDS } from '../../platform/FixedClock';
import { FrameCap } from '../../platform/FrameCap';

export interface Frame {
  /** On the clock of `event.timeStamp`, in milliseconds. */
  readonly now: number;
  readonly seconds: number;
}

export interface Animated {
  /** True if the picture has changed. */
  update(frame: Frame): boolean;
  draw(): void;
  /** Whether to draw at most 30 frames a second. Updates are never held back, so play is as exact as ever. */
  isCapped(): boolean;
  /** Either of those threw, and the loop has stopped. */
  onError(error: unknown): void;
}

/** Updates on every animation frame, but draws only when something has changed. */
export class FrameLoop {
  private framesOwed = 1;
  private last: number | undefined;
  private request: number | undefined;
  private stopped = false;
  private readonly cap = new FrameCap();
  private readonly waiting: (() => void)[] = [];

  constructor(
    private readonly scene: Scene,
    private readonly subject: Animated,
  ) {}

  start(): void {
    this.request = requestAnimationFrame((now) => this.onFrame(now));
  }

  stop(): void {
    cancelAnimationFrame(this.request ?? 0);
    this.stopped = true;
    this.release();
  }

  invalidate(): void {
    this.framesOwed = Math.max(this.framesOwed, 1);
  }

  /** Resolves once a complete, up-to-date frame has been drawn, or the loop has stopped. */
  drawn(): Promise<void> {
    this.invalidate();
    return new Promise((resolve) => (this.stopped ? resolve() : this.waiting.push(resolve)));
  }

  drawNow(): void {
    // Until the loop starts, shaders are compiling. A frame would empty some batches, whose shaders would then fail.
    if (this.request === undefined) return;
    const engine = this.scene.getEngine();
    engine.beginFrame();
    this.subject.draw();
    // Babylon's camera inputs and animations are not used, so neither needs a turn.
    this.scene.render(false, true);
    engine.endFrame();
    // Babylon skips whatever is still compiling, so draw again until a whole frame follows the last shader.
    this.framesOwed = engine.areAllEffectsReady() ? Math.max(0, this.framesOwed - 1) : 2;
    if (this.framesOwed === 0) this.release();
  }

  private onFrame(now: number): void {
    const seconds = Math.min((now - (this.last ?? now)) / 1000, LONGEST_FRAME_SECONDS);
    this.last = now;
    this.start();
    try {
      if (this.subject.update({ now, seconds })) this.invalidate();
      const isDue = this.framesOwed > 0 && !document.hidden;
      if (isDue && (!this.subject.isCapped() || this.cap.allows(now))) this.drawNow();
    } catch (error) {
      this.stop();
      this.subject.onError(error);
    }
  }

  private release(): void {
    for (const resolve of this.waiting.splice(0)) resolve();
  }
}
