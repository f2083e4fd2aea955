import { readLevel } from '../../../../src/sim/levels/validate';
import { rulesOf, documentOf } from '../../../levels';
import fc from 'fast-check';
import { lead, leadUntil, newGame, NO_FRICTION, press, step, tap, ticksOf } from '../play';

function speedAfterPull(x, y, level = {}) {
  const state = newGame(level, NO_FRICTION);
  press(state, x, y);
  state.step();
  return state.data.ball.speed;
}

function speedAfterTap(x, y) {
  const state = newGame();
  tap(state, x, y);
  return state.data.ball.speed;
}

describe('attraction', () => {
  test('at its reach of 2.2 cells the grip is halfway from 1 to 0.26, of 5 cells a second squared', () => {
    expect(speedAfterPull(0, 2.2)).toBeCloseTo((5 * 0.63) / 60, 3);
  });

  test('a closer magnet grips harder', () => {
    const speeds = [0.7, 1.5, 3, 9].map((y) => speedAfterPull(0, y));
    expect(speeds.filter((speed, index) => index > 0 && speed >= speeds[index - 1])).toEqual([]);
    expect(speeds[3]).toBeGreaterThan(0);
  });

  test('only the part along the rail counts', () => {
    expect(speedAfterPull(2, 0)).toBe(0);
    expect(speedAfterPull(4, 3) / speedAfterPull(0, 5)).toBeCloseTo(3 / 5);
  });

  test("a level's pull scales it", () => {
    expect(speedAfterPull(0, 1, { pull: 0.8 }) / speedAfterPull(0, 1)).toBeCloseTo(0.8);
  });

  test('the ball settles under a still magnet', () => {
    const state = newGame();
    press(state, 0, 3);
    step(state, 6 * 60);
    expect(state.data.ball.y).toBeCloseTo(3, 1);
    expect(state.data.ball.speed).toBeCloseTo(0, 2);
  });
});

describe('repulsion', () => {
  test('a tap behind the ball pushes it forward at once, and harder from closer', () => {
    expect(speedAfterTap(0, -2.2)).toBeCloseTo(2.8 * 0.63, 1);
    expect(speedAfterTap(0, -0.7)).toBeGreaterThan(speedAfterTap(0, -2.2));
  });

  test('a release just ahead of a rolling ball reverses it, and counts as a push', () => {
    const state = newGame();
    leadUntil(state, () => state.data.ball.speed > 1.5);
    state.apply({ type: 'release' });
    expect(state.data.ball.speed).toBeLessThan(0);
    expect(state.summary()).toMatchObject({ pushes: 1, holding: false });
  });

  test('a cancelled hold ends with no repel', () => {
    const state = newGame();
    leadUntil(state, () => state.data.ball.speed > 1.5);
    const { speed } = state.data.ball;
    state.apply({ type: 'cancel' });
    expect([state.data.ball.speed, state.data.pushes, state.data.holding]).toEqual([speed, 0, false]);
  });

  test('a second tap after half of the 0.7 s recharge has half the strength', () => {
    const state = newGame();
    tap(state, 0, -1);
    step(state, 21);
    tap(state, 0, state.data.ball.y - 1);
    const kicks = state.drainEvents().flatMap(({ event }) => event.kick ?? []);
    expect(kicks[1] / kicks[0]).toBeCloseTo(0.5);
  });
});

describe('rolling', () => {
  test('a pushed ball rolls on, then friction stops it', () => {
    const state = newGame();
    tap(state, 0, -0.7);
    step(state, 5 * 60);
    expect(state.data.ball.distance).toBeGreaterThan(1);
    expect(state.data.ball.speed).toBe(0);
  });

  test('no pull or push passes the cap of 4.2 cells a second', () => {
    const state = newGame({}, NO_FRICTION);
    for (let tick = 0; tick < 120; tick++) lead(state);
    state.apply({ type: 'cancel' });
    tap(state, 0, state.data.ball.y - 0.7);
    expect(state.data.ball.speed).toBe(4.2);
  });

  test.each([
    ['+U40', -1.2],
    ['=U40', 0],
    ['-U40', 1.2],
  ])('on %s a drift of 1.2 changes the speed by %p a second', (path, change) => {
    const state = newGame({ path, drift: 1.2 }, NO_FRICTION);
    tap(state, 0, -0.7);
    const before = state.data.ball.speed;
    step(state, 60);
    expect(state.data.ball.speed - before).toBeCloseTo(change);
  });

  test('the start cap stops the ball, with a tock', () => {
    const state = newGame();
    tap(state, 0, 0.7);
    state.step();
    expect(state.data.ball.distance).toBe(0);
    expect(state.data.ball.speed).toBeGreaterThan(0);
    expect(ticksOf(state, 'bounced')).toEqual([1]);
  });

  test('a corner is a quarter circle across its cell', () => {
    const state = newGame({ path: 'U2 R2' });
    expect(state.rail.length).toBeCloseTo(3 + Math.PI / 4, 2);
    leadUntil(state, () => state.data.ball.distance > 1.9);
    const { x, y } = state.data.ball;
    expect(x).toBeGreaterThan(0.1);
    expect(Math.hypot(x - 0.5, y - 1.5)).toBeCloseTo(0.5, 2);
  });
});

describe('commands', () => {
  test('each is refused when it makes no sense, and changes nothing', () => {
    const state = newGame();
    const hash = state.hash();
    const refusals = [{ type: 'release' }, { type: 'cancel' }, { type: 'move', x: 0, y: 0 }].map((command) =>
      state.apply(command),
    );
    expect(refusals).toEqual(Array(3).fill('notHolding'));
    expect([press(state, NaN, 0), press(state, 0, 1e9)]).toEqual(['outOfBounds', 'outOfBounds']);
    expect(state.hash()).toBe(hash);
    press(state, 0, 1);
    expect(press(state, 0, 1)).toBe('alreadyHolding');
  });

  test('a path that doubles back or runs too long is an error', () => {
    const read = (path) => () => readLevel(rulesOf('magnet'), { ...documentOf('magnet', 1), path });
    expect(read('U2 D2')).toThrow('doubles back');
    expect(read('U99 R99 U3')).toThrow('1 to 200 moves, not 201');
  });
});

describe('finishing', () => {
  /** Starts the timer after a wait, then rolls so as to drop in on exactly this tick of it. */
  function finishOn(timerTicks, parSeconds) {
    const roll = (state) => leadUntil(state, () => state.data.outcome === 'won');
    const [trial, state] = [1, 2].map(() => newGame({ path: 'U3', parSeconds }));
    roll(trial);
    step(state, 77);
    tap(state, 5, 0);
    step(state, timerTicks - trial.data.timerTicks);
    roll(state);
    expect(state.data.timerTicks).toBe(timerTicks);
    return state;
  }

  test.each([
    [480, 3],
    [481, 2],
    [768, 2],
    [769, 1],
  ])('against a par of 8 s, %i ticks from the first press earn %i stars', (ticks, stars) => {
    expect(finishOn(ticks, 8).summary()).toMatchObject({ outcome: 'won', stars });
  });

  test('the score is 1,000 × par ÷ time, less 10 a push, and at least 100', () => {
    expect([240, 480, 6000].map((ticks) => finishOn(ticks, 8).summary().score)).toEqual([1990, 990, 100]);
  });

  test('a time equal to any par, or to 1.6 times it, is within it', () => {
    fc.assert(
      fc.property(fc.integer({ min: 3, max: 40 }), (par) => {
        expect([60, 96].map((ticks) => finishOn(ticks * par, par).summary().stars)).toEqual([3, 2]);
      }),
      { numRuns: 15 },
    );
  });

  test('the ball stops in the hole, and so does everything else', () => {
    const state = finishOn(300, 8);
    const hash = state.hash();
    step(state, 60);
    expect([state.data.ball.speed, press(state, 0, 0), state.hash()]).toEqual([0, 'finished', hash]);
  });
});
