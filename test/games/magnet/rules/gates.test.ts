import fc from 'fast-check';
import { lead, leadUntil, newGame, NO_FRICTION, press, step, ticksOf } from '../play';

const timed = (at, periodSeconds, openSeconds, earlySeconds = 0) => ({
  kind: 'timed',
  at,
  periodSeconds,
  openSeconds,
  earlySeconds,
});
const SHUT_FOR_A_MINUTE = timed(10, 60, 0.1, 0.1);

test('a timed gate opens and shuts on its period', () => {
  const state = newGame({ gates: [timed(5, 3, 1, 0.5)] });
  expect(state.data.gatesOpen).toEqual([true]);
  step(state, 400);
  expect(ticksOf(state, 'gateMoved')).toEqual([30, 150, 210, 330, 390]);
});

test('a shut gate bounces a ball at the speed cap back, at 0.55 of it', () => {
  const state = newGame({ gates: [SHUT_FOR_A_MINUTE] }, NO_FRICTION);
  leadUntil(state, () => state.data.ball.speed < 0);
  expect(state.data.ball.distance).toBeCloseTo(10 - 0.32);
  expect(state.data.ball.speed).toBeCloseTo(-4.2 * 0.55);
  expect(ticksOf(state, 'bounced')).toHaveLength(1);
});

test('at any cap, from any run-up, the ball passes no shut gate and misses no pad', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 5, max: 50 }), (maxSpeed, attraction) => {
      const gates = [{ kind: 'switch', padAt: 4, at: 5 }, SHUT_FOR_A_MINUTE];
      const state = newGame({ gates }, { ...NO_FRICTION, maxSpeed, attraction });
      let furthest = 0;
      for (let tick = 0; tick < 700; tick++) {
        lead(state);
        furthest = Math.max(furthest, state.data.ball.distance);
      }
      expect(furthest).toBeCloseTo(10 - 0.32);
    }),
    { numRuns: 25 },
  );
});

test('a pad opens its own gate, once and for good', () => {
  const state = newGame({
    gates: [
      { kind: 'switch', padAt: 3, at: 6 },
      { kind: 'switch', padAt: 8, at: 9 },
    ],
  });
  leadUntil(state, () => state.data.ball.distance > 2.6);
  expect(state.data.gatesOpen).toEqual([false, false]);
  leadUntil(state, () => state.data.ball.distance > 3);
  while (state.data.ball.distance > 1) lead(state, -0.9);
  expect(state.data.gatesOpen).toEqual([true, false]);
  leadUntil(state, () => state.data.ball.distance > 7);
  expect(ticksOf(state, 'padPressed')).toHaveLength(1);
});

test.each([
  [2.9, 3 - 0.32],
  [3.1, 3 + 0.32],
])(
  'a gate that shuts on a ball held at %p squeezes it out to %p, from where it can leave',
  (heldAt, side) => {
    const state = newGame({ gates: [timed(3, 60, 10)] });
    press(state, 0, heldAt);
    step(state, 599);
    expect(state.data.ball.distance).toBeCloseTo(heldAt, 1);
    step(state, 10);
    expect(state.data.ball.distance).toBeCloseTo(side, 1);
    for (let tick = 0; tick < 60; tick++) lead(state, Math.sign(side - 3));
    expect(Math.abs(state.data.ball.distance - 3)).toBeGreaterThan(1);
  },
);
