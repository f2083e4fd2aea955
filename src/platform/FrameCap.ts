const CAPPED_FRAME_MS = 1000 / 30;
/** Animation frames come a little early or late, and at 60 Hz every second one must count. */
const SLACK_MS = 2;

/** Lets through at most 30 of a second's animation frames, evenly spaced. */
export class FrameCap {
  private lastAllowed = -Infinity;

  /** `now` is in milliseconds. */
  allows(now: number): boolean {
    if (now - this.lastAllowed < CAPPED_FRAME_MS - SLACK_MS) return false;
    this.lastAllowed = now;
    return true;
  }
}
