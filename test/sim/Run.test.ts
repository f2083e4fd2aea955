import { setupOf } from '../levels';
import { pathguardRules } from '../../src/games/pathguard/headless';
import { Run } from '../../src/sim/state/Run';
import { saved, timelineOf } from '../replaying';

const newRun = () => new Run(pathguardRules, setupOf('pathguard', 'classic', 1));

test('accepted commands are recorded with their tick, and refused ones are not', () => {
  const run = newRun();
  run.step();
  run.send({ type: 'build', x: 0, y: 2 });
  run.send({ type: 'build', x: 0, y: 1 });
  expect(run.commands).toEqual([{ tick: 1, command: { type: 'build', x: 0, y: 1 } }]);
});

test("the state at a tick includes that tick's commands and no later ones", () => {
  const run = newRun();
  for (const x of [5, 6]) {
    while (run.state.data.tick < x) run.step();
    run.send({ type: 'build', x, y: 0 });
  }
  const timeline = timelineOf(saved(run));
  timeline.seek(5);
  expect(timeline.run.state.summary()).toMatchObject({ tick: 5, towers: 1 });
});

test('a headless run piles up no events', () => {
  const run = newRun();
  run.send({ type: 'startWave' });
  expect(run.state.drainEvents()).toEqual([]);
});
