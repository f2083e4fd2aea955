import { campaignLevelOf, setupOf } from '../../levels';
import { ALL_RULES } from '../../../src/games/headless';
import { pathguardRules } from '../../../src/games/pathguard/headless';
import { Session } from '../../../src/shell/session/Session';
import { Run } from '../../../src/sim/state/Run';
import { botRun, saved, timelineOf } from '../../replaying';

function newSession(run = new Run(pathguardRules, setupOf('pathguard', 'classic', 1))) {
  const session = new Session(run);
  session.showPlayerRun({ run, bestBefore: {} });
  return session;
}

test.each([30, 60, 144, 240])('ten seconds of frames at %i Hz run 600 ticks, give or take one', (hz) => {
  const session = newSession();
  for (let frame = 0; frame < 10 * hz; frame++) session.runFrame(1 / hz);
  expect(Math.abs(session.state.data.tick - 600)).toBeLessThanOrEqual(1);
});

test('every speed gives the same game, in fewer frames', () => {
  const results = [1, 2, 4].map((speed) => {
    const session = newSession();
    session.speed = speed;
    session.run.handToBot('casual');
    for (let frame = 0; frame < 480 / speed; frame++) session.runFrame(1 / 8);
    return { tick: session.state.data.tick, hash: session.state.hash() };
  });
  expect(results[0].tick).toBe(3600);
  expect(results).toEqual([results[0], results[0], results[0]]);
});

test.each(ALL_RULES.map((rules) => [rules.id, rules]))(
  'in the campaign of %s, the same commands on the same ticks give one hash at every speed',
  (id, rules) => {
    const { setup, commands, state } = botRun(rules, { level: campaignLevelOf(id), ticks: 1200 });
    const hashAt = (speed) => {
      const session = newSession(new Run(rules, setup));
      const { run } = session;
      const sendDue = () => {
        for (const { command } of commands.filter(({ tick }) => tick === run.state.data.tick))
          run.send(command);
      };
      session.speed = speed;
      session.onTick.listen(sendDue);
      sendDue();
      for (let frame = 0; frame < 160 / speed; frame++) session.runFrame(1 / 8);
      return run.state.hash();
    };
    expect(commands).not.toEqual([]);
    expect([1, 2, 4].map(hashAt)).toEqual(Array(3).fill(state.hash()));
  },
);

test('a stall of a minute counts as a quarter of a second, with no catching up', () => {
  const session = newSession();
  session.runFrame(60);
  session.runFrame(1 / 60);
  expect(session.state.data.tick).toBe(16);
});

test('no time passes or builds up in a pause, but a single step works', () => {
  const session = newSession();
  session.pause();
  for (let frame = 0; frame < 100; frame++) session.runFrame(0.1);
  session.advance(1);
  session.resume();
  session.runFrame(0);
  expect(session.state.data.tick).toBe(1);
});

test.each([[null], [{ type: 'fly' }], [{ type: 'build', x: '1', y: 1 }]])(
  '%j from the console is an error',
  (input) => {
    expect(() => newSession().sendUnchecked(input)).toThrow('Not a pathguard command');
  },
);

test('the game runs only when no reason to pause is left', () => {
  const session = newSession();
  const after = (change) => (change(), [session.running, session.paused]);
  expect([
    after(() => session.setDialogOpen(true)),
    after(() => session.setDialogOpen(false)),
    after(() => session.setDialogOpen(true)),
    after(() => session.pause('hidden')),
    after(() => session.setDialogOpen(false)),
    after(() => session.resume()),
  ]).toEqual([
    [false, false],
    [true, false],
    [false, false],
    [false, true],
    [false, true],
    [true, false],
  ]);
});

test('a game left idle between waves pauses after five minutes, and a command starts the count again', () => {
  const session = newSession();
  const playFor = (seconds) => Array.from({ length: seconds * 4 }, () => session.runFrame(0.25));
  playFor(200);
  session.send({ type: 'build', x: 1, y: 1 });
  playFor(299);
  expect(session.paused).toBe(false);
  playFor(2);
  expect(session.paused).toBe(true);
});

test.each(ALL_RULES.map((rules) => [rules.id, rules]))(
  '%s, left after one move, stops within five minutes',
  (_, rules) => {
    const [{ command }] = botRun(rules).commands;
    const session = newSession(new Run(rules, rules.levels[0].createSetup(5)));
    // A magnet that is held behind the ball keeps the timer running for ever.
    expect(session.send(command.type === 'press' ? { ...command, y: -3 } : command)).toBe(true);
    for (let frame = 0; frame < 4 * 400; frame++) session.runFrame(0.25);
    expect([session.paused, session.state.data.tick]).toEqual([true, 300 * 60]);
  },
);

test('a timeline marks waves and losses, and a watched run takes no commands and sets no records', () => {
  const session = newSession();
  session.send({ type: 'startWave' });
  session.advance(3600);
  const timeline = timelineOf(saved(session.run));
  expect(timeline.marks.map(({ kind }) => kind).sort()).toEqual([...Array(7).fill('loss'), 'wave']);
  session.showReplay(timeline, true);
  session.send({ type: 'build', x: 1, y: 1 });
  session.advance(10);
  expect([session.state.summary(), session.setsRecords]).toEqual([
    expect.objectContaining({ tick: 3600, towers: 0 }),
    false,
  ]);
});
