import { pathguardRules } from '../../src/games/pathguard/headless';
import { createSetup } from '../../src/games/pathguard/rules/setup';
import { Session } from '../../src/shell/session/Session';

const newSession = () => new Session(pathguardRules, createSetup('classic', 1));

test.each([30, 60, 144, 240])('ten seconds of frames at %i Hz run 600 ticks, give or take one', (hz) => {
  const session = newSession();
  for (let frame = 0; frame < 10 * hz; frame++) session.play(1 / hz);
  expect(Math.abs(session.state.data.tick - 600)).toBeLessThanOrEqual(1);
});

test('every speed gives the same game, in fewer frames', () => {
  const results = [1, 2, 4].map((speed) => {
    const session = newSession();
    session.speed = speed;
    session.run.handToBot('casual');
    for (let frame = 0; frame < 480 / speed; frame++) session.play(1 / 8);
    return { tick: session.state.data.tick, hash: session.state.hash() };
  });
  expect(results[0].tick).toBe(3600);
  expect(results).toEqual([results[0], results[0], results[0]]);
});

test('a stall of a minute counts as a quarter of a second, with no catching up', () => {
  const session = newSession();
  session.play(60);
  session.play(1 / 60);
  expect(session.state.data.tick).toBe(16);
});

test('no time passes or builds up in a pause, but a single step works', () => {
  const session = newSession();
  session.paused = true;
  for (let frame = 0; frame < 100; frame++) session.play(0.1);
  session.advance(1);
  session.paused = false;
  session.play(0);
  expect(session.state.data.tick).toBe(1);
});

test.each([[null], [{ type: 'fly' }], [{ type: 'build', x: '1', y: 1 }]])(
  '%j from the console is an error',
  (input) => {
    expect(() => newSession().sendUnchecked(input)).toThrow('Not a pathguard command');
  },
);
