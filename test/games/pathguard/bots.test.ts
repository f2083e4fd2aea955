import { setupOf } from '../../levels';
import { pathguardRules } from '../../../src/games/pathguard/headless';
import { Run } from '../../../src/sim/state/Run';
import { step } from './play';

function botRun(skill, seed) {
  const run = new Run(pathguardRules, setupOf('pathguard', 'classic', seed));
  run.handToBot(skill);
  step(run, 120 * 60);
  return run;
}

test.each([
  ['novice', 54],
  ['casual', 30],
  ['skilled', 18],
  ['expert', 9],
])('%s plays on, and leaves at least %i ticks between commands', (skill, reactionTicks) => {
  const { commands, state } = botRun(skill, 1);
  const gaps = commands.slice(1).map(({ tick }, index) => tick - commands[index].tick);
  expect(Math.min(...gaps)).toBe(reactionTicks);
  expect(state.data.wave).toBeGreaterThan(4);
});
