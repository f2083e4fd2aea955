import { Run } from '../../src/sim/state/Run';
import { step } from '../stepping';

/** Plays a record's commands on today's level, and not on the setup that the record holds. */
export function replayOn(rules, level, { setup, commands, checkpoints }) {
  const run = new Run(rules, level.createSetup(setup.seed));
  for (const { tick, command } of commands) {
    step(run, tick - run.state.data.tick);
    run.send(command);
  }
  step(run, checkpoints.at(-1).tick - run.state.data.tick);
  return run;
}
