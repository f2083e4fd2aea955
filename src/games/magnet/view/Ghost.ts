import { Run, type TimedCommand } from '../../../sim/state/Run';
import { toTicks } from '../../../sim/state/ticks';
import { magnetRules } from '../headless';
import type { MagnetCommand } from '../rules/model';
import type { MagnetSetup } from '../rules/setup';

/** Nobody races for longer. */
const LONGEST_TICKS = toTicks(600);

/** Another run's ball. It keeps the timer's time, so it sets off with the player's first press. */
export class Ghost {
  private readonly distances = [0];

  constructor(
    readonly setup: MagnetSetup,
    commands: readonly TimedCommand<MagnetCommand>[],
  ) {
    const run = new Run(magnetRules, setup);
    const { data } = run.state;
    for (let next = 0; !run.over && data.tick < LONGEST_TICKS;) {
      for (let due = commands[next]; due?.tick === data.tick; due = commands[++next]) run.send(due.command);
      run.step();
      this.distances[data.timerTicks] = data.ball.distance;
    }
  }

  /** Undefined once it has finished. */
  distanceAt(timerTicks: number): number | undefined {
    return this.distances[timerTicks];
  }
}
