import type { TimedCommand } from '../../../sim/state/Run';
import { toTicks } from '../../../sim/state/ticks';
import type { HoldState } from '../rules/HoldState';
import type { MagnetCommand } from '../rules/model';

/** Nobody races for longer. */
const LONGEST_TICKS = toTicks(600);

export type Commands = readonly TimedCommand<MagnetCommand>[];

/** What a race needs to know of one kind of level. */
export interface RaceRules<State, Sample> {
  /** Where its balls are. */
  sample(state: State): Sample;
  /** A bit for each place where a split time is taken, set while the run is at it or past it. */
  marks(state: State): number;
}

/** Returns a function that plays one more tick of these commands. */
export function playback(state: HoldState, commands: Commands): () => void {
  let next = 0;
  return () => {
    for (let due = commands[next]; due?.tick === state.data.tick; due = commands[++next])
      state.apply(due.command);
    state.step();
  };
}

/** Another run's balls. It keeps the timer's time, so it sets off with the player's first press. */
export class Ghost<State extends HoldState, Sample> {
  private readonly samples: Sample[] = [];
  /** Each time that marks were first reached. */
  private readonly splits: { marks: number; ticks: number }[] = [];

  constructor(
    state: State,
    commands: Commands,
    rules: RaceRules<State, Sample>,
    readonly isAuthor = false,
  ) {
    const { data } = state;
    const step = playback(state, commands);
    for (let reached = 0; data.outcome === 'playing' && data.tick < LONGEST_TICKS;) {
      step();
      this.samples[data.timerTicks] = rules.sample(state);
      const marks = rules.marks(state) & ~reached;
      if (marks) this.splits.push({ marks, ticks: data.timerTicks });
      reached |= marks;
    }
  }

  /** Undefined once it has finished. */
  sampleAt(timerTicks: number): Sample | undefined {
    return this.samples[timerTicks];
  }

  /** Undefined if it reached none of these marks. */
  ticksTo(marks: number): number | undefined {
    return this.splits.find((split) => split.marks & marks)?.ticks;
  }
}
