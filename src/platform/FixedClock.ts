import { TICKS_PER_SECOND } from '../sim/state/ticks';

/** A frame that took longer than this counts as this long: after a stall the lost time is dropped. */
export const LONGEST_FRAME_SECONDS = 0.25;

/** Turns frames of any length into whole ticks. */
export class FixedClock {
  private owed = 0;

  /** How far the display is between the last two ticks, from 0 to 1. */
  get blend(): number {
    return this.owed;
  }

  /** Faster play runs more ticks, never longer ones. */
  ticksFor(frameSeconds: number, speed: number): number {
    this.owed += Math.min(Math.max(frameSeconds, 0), LONGEST_FRAME_SECONDS) * TICKS_PER_SECOND * speed;
    const ticks = Math.floor(this.owed);
    this.owed -= ticks;
    return ticks;
  }
}
