import { Run } from '../../../sim/state/Run';
import type { Context } from './Controller';

type NeonRun = Context['session']['run'];

/** A copy of a won run in which the last wave leads on to endless ones. The win itself stays as it was saved. */
export function goOnFrom({ rules, setup, labels, recorded, commands, state }: NeonRun): NeonRun {
  const run = new Run(rules, setup, [...labels], recorded);
  const playTo = (tick: number): void => {
    while (run.state.data.tick < tick && !run.over) run.step();
  };
  for (const { tick, command } of commands) {
    playTo(tick);
    run.send(command);
  }
  playTo(state.data.tick - 1);
  run.send({ type: 'endless' });
  run.step();
  return run;
}
