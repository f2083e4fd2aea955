import type { PointerSample } from '../../../platform/input/pointers';

const DOUBLE_TAP_MS = 300;
const SAME_SPOT_PIXELS = { mouse: 6, touch: 18 };

/** What a tap will do, unless it turns out to be the first half of a double. */
export interface Intent {
  commit(): void;
  withdraw(): void;
}

/** Holds a tap's intent back until it can no longer become a double tap. */
export class DoubleTap {
  private waiting: { press: PointerSample; intent?: Intent } | undefined;

  /** Call for every press. True if it completes a double tap, in which case the first tap is withdrawn. */
  press(press: PointerSample): boolean {
    const first = this.waiting;
    const doubled =
      first !== undefined &&
      press.button === 0 &&
      press.time - first.press.time <= DOUBLE_TAP_MS &&
      Math.hypot(press.x - first.press.x, press.y - first.press.y) <=
        SAME_SPOT_PIXELS[press.touch ? 'touch' : 'mouse'];
    if (!doubled) {
      this.settle();
      return false;
    }
    first.intent?.withdraw();
    // Waiting with no intent makes a hasty third press harmless too.
    this.waiting = { press };
    return true;
  }

  hold(press: PointerSample, intent: Intent): void {
    this.waiting = { press, intent };
  }

  /**
   * Call with each frame's timestamp. Browsers deliver queued input before a frame, so a second press
   * that a slow frame held up still arrives in time. A timer gives no such promise.
   */
  update(now: number): void {
    if (this.waiting && now - this.waiting.press.time > DOUBLE_TAP_MS) this.settle();
  }

  /** Commits the waiting intent now. */
  settle(): void {
    const intent = this.waiting?.intent;
    this.waiting = undefined;
    intent?.commit();
  }
}
