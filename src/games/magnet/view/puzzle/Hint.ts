import { FixedClock } from '../../../../platform/FixedClock';
import { toTicks } from '../../../../sim/state/ticks';
import { decodeCommands, type AuthorRun } from '../../levels/authorRuns/format';
import { PuzzleState } from '../../rules/puzzle/PuzzleState';
import type { PuzzleSetup } from '../../rules/puzzle/setup';
import { playback } from '../Ghost';

/** The first hint shows this share of the run, and each later one that much more, short of the end. */
const SHARE = { each: 0.35, most: 0.85 };
/** Slower than the author played, so that it can be followed. */
const SPEED = 0.6;
const STILL_TICKS = toTicks(0.5);

/** Plays the start of the author's run on a state of its own, so the player's run is untouched. */
export class Hint {
  readonly state: PuzzleState;
  private readonly step: () => void;
  private readonly clock = new FixedClock();
  private readonly lastTick: number;
  private ticks = -STILL_TICKS;

  constructor(setup: PuzzleSetup, run: AuthorRun, number: number) {
    this.state = new PuzzleState(setup);
    this.state.keepEvents();
    this.step = playback(this.state, decodeCommands(run.commands));
    this.lastTick = run.ticks * Math.min(SHARE.most, SHARE.each * number);
  }

  get isOver(): boolean {
    return this.ticks > this.lastTick + STILL_TICKS;
  }

  /** `afterTick` is called after each tick that it plays. */
  update(seconds: number, afterTick: () => void): void {
    for (let due = this.clock.ticksFor(seconds * SPEED, 1); due > 0; due--) {
      if (++this.ticks > 0 && this.ticks <= this.lastTick) this.step();
      afterTick();
    }
  }

  get blend(): number {
    return this.clock.blend;
  }
}
