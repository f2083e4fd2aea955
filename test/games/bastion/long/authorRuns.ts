import { readFileSync } from 'node:fs';
import { longRules } from '../../../../src/games/bastion/longRules';
import { readShared } from '../../../../src/sim/replay/sharing';
import { Run } from '../../../../src/sim/state/Run';
import { step } from '../../../stepping';

// Each level has an author's run, which a bot made: see recordAuthorRuns.ts. One is stored as a link's code.

export const AUTHOR_RUNS_FILE = 'test/fixtures/bastion-author-runs.json';

export const readAuthorRuns = () => JSON.parse(readFileSync(AUTHOR_RUNS_FILE, 'utf8'));

/** On today's level, and not on the setup that the code holds. */
export async function replay(level, code) {
  const { setup, commands, checkpoints } = await readShared(code, 'An author’s run');
  const run = new Run(longRules, level.createSetup(setup.seed));
  for (const { tick, command } of commands) {
    step(run, tick - run.state.data.tick);
    run.send(command);
  }
  step(run, checkpoints.at(-1).tick - run.state.data.tick);
  return run;
}
