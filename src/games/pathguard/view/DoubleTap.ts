import { DOUBLE_PRESS_MS, isDoublePress, type PointerSample } from '../../../platform/input/pointers';

/** A browser may hold each touch event back until a frame has ended, so a second tap can arrive this many frames late. */
const GRACE_FRAMES = 2;

/** What a tap will do, unless it turns out to be the first half of a double. */
export interface TapAction {
  commit(): void;
  withdraw(): void;
}

/** Holds a tap's action back until the tap can no longer become a double tap. */
export class DoubleTap {
  private waiting: { release: PointerSample; action?: TapAction; lateFrames: number } | undefined;

  /** Call for every press. True if it completes a double tap, in which case the first tap is withdrawn. */
  press(press: PointerSample): boolean {
    const doubled =
      this.waiting !== undefined && press.button === 0 && isDoublePress(this.waiting.release, press);
    if (doubled) this.withdraw();
    else this.settle();
    return doubled;
  }

  /** For the second tap of a double there is no action, and holding it makes a hasty third press harmless too. */
  hold(release: PointerSample, action?: TapAction): void {
    this.waiting = { release, action, lateFrames: 0 };
  }

  /** Call with each frame's timestamp. */
  update(now: number): void {
    const { waiting } = this;
    if (waiting && now - waiting.release.time > DOUBLE_PRESS_MS && ++waiting.lateFrames > GRACE_FRAMES)
      this.settle();
  }

  /** Commits the waiting action now. */
  settle(): void {
    this.take()?.commit();
  }

  withdraw(): void {
    this.take()?.withdraw();
  }

  private take(): TapAction | undefined {
    const action = this.waiting?.action;
    this.waiting = undefined;
    return action;
  }
}
