import { readFileSync } from 'node:fs';
import { magnetRules } from '../../../src/games/magnet/headless';
import { decodeCommands } from '../../../src/games/magnet/levels/authorRuns/format';
import { Run } from '../../../src/sim/state/Run';

/** The runs for time ship with the game, as its ghosts. Those for the other two medals only prove that they can be won. */
export const AUTHOR_RUN_FILES = {
  original: 'src/games/magnet/levels/authorRuns/original.json',
  time: 'src/games/magnet/levels/authorRuns/campaign.json',
  presses: 'test/fixtures/magnet-few-presses.json',
  gems: 'test/fixtures/magnet-gems.json',
};

export const readAuthorRuns = (kind) => JSON.parse(readFileSync(AUTHOR_RUN_FILES[kind], 'utf8'));

/** Plays an author's run, and then five seconds more if that has not ended it. */
export function replay(level, { commands }) {
  const run = new Run(magnetRules, level.createSetup(1));
  for (const { tick, command } of decodeCommands(commands)) {
    while (!run.over && run.state.data.tick < tick) run.step();
    run.send(command);
  }
  for (let ticks = 0; ticks < 300; ticks++) run.step();
  return run;
}
