import { pathguardRules } from '../../src/games/pathguard/headless';
import { createSetup } from '../../src/games/pathguard/rules/setup';
import { Run } from '../../src/sim/Run';

const newRun = () => new Run(pathguardRules, createSetup('classic', 1));

test('accepted commands are recorded with their tick, and refused ones are not', () => {
  const run = newRun();
  run.step();
  run.send({ type: 'build', x: 0, y: 2 });
  run.send({ type: 'build', x: 0, y: 1 });
  expect(run.commands).toEqual([{ tick: 1, command: { type: 'build', x: 0, y: 1 } }]);
});

test("the state at a tick includes that tick's commands and no later ones", () => {
  const run = newRun();
  run.replay(
    [5, 6].map((tick) => ({ tick, command: { type: 'build', x: tick, y: 0 } })),
    5,
  );
  expect(run.state.summary()).toMatchObject({ tick: 5, towers: 1 });
});

test('a headless run piles up no events', () => {
  const run = newRun();
  run.send({ type: 'startWave' });
  expect(run.state.drainEvents()).toEqual([]);
});
