import {
  eventsOf,
  flag,
  gap,
  gem,
  hold,
  hole,
  launch,
  letGo,
  newPuzzle,
  NO_FRICTION,
  open,
  placeOf,
  rail,
  start,
  steel,
  step,
  stepUntil,
} from './play';

const LONG = rail(0, 0, 0, steel, 'U20', hole);
const speedOf = ({ data }) => Math.abs(data.balls[0].speed);

function lead(state, ticks, right = 0) {
  for (let tick = 0; tick < ticks; tick++) {
    const [{ x, y }] = state.data.balls;
    hold(state, x + right, y + 0.9);
    state.step();
  }
}

function tap(state, x, y) {
  hold(state, x, y);
  state.apply({ type: 'release' });
}

test('nothing moves until the first press, even on a slope', () => {
  const state = newPuzzle([rail(0, 0, 2, 'U -U', steel, '-U U', hole)]);
  step(state, 120);
  expect([placeOf(state), state.data.timerTicks]).toEqual(['0,2,2', 0]);
  step(start(state), 120);
  expect(state.data.balls[0].y).toBeGreaterThan(3);
});

test('a pull is fast enough to be thrown off a corner and too slow for a gap, and a push clears a gap', () => {
  const pulled = newPuzzle([LONG]);
  lead(pulled, 240);
  expect(speedOf(pulled)).toBeGreaterThan(pulled.tuning.cornerSpeed * 1.2);
  expect(speedOf(pulled)).toBeLessThan(pulled.tuning.jumpSpeed / 1.2);

  const pushed = newPuzzle([rail(0, 0, 0, steel, 'U2', gap, 'U2', hole)]);
  tap(pushed, 0, -0.7);
  step(pushed, 120);
  expect(pushed.summary()).toMatchObject({ outcome: 'won', falls: 0, presses: 1 });
});

test('a push half way through its recharge is half as strong', () => {
  const state = newPuzzle([LONG], NO_FRICTION);
  tap(state, 2, 0);
  step(state, 36);
  tap(state, 0, -0.7);
  const full = newPuzzle([LONG]);
  tap(full, 0, -0.7);
  expect(speedOf(state)).toBeCloseTo(speedOf(full) / 2);
});

test.each([5, 9, 12])(
  'a ball that is stopped before a gap, let go of unsteadily and tapped for %i ticks, clears it',
  (ticks) => {
    const state = newPuzzle([rail(0, 0, 0, steel, 'U4', gap, 'U2', hole)]);
    hold(state, 0, 2.4);
    step(state, 150);
    tap(state, 0, 2.55);
    step(state, 15);
    expect([speedOf(state), state.data.pushes]).toEqual([0, 0]);
    hold(state, 0, 1.6);
    step(state, ticks);
    state.apply({ type: 'release' });
    step(state, 120);
    expect(state.summary()).toMatchObject({ outcome: 'won', falls: 0 });
  },
);

test('the magnet held on a ball keeps it still, on a climb too', () => {
  const state = launch(newPuzzle([rail(0, 0, 0, steel, 'U +U6 U', hole)]), 4);
  stepUntil(state, () => state.data.balls[0].y > 2);
  hold(state, 0, 2.2);
  step(state, 180);
  expect(speedOf(state)).toBeLessThan(0.05);
  expect(state.data.balls[0].y).toBeCloseTo(2.1, 0);
});

describe('at a junction', () => {
  const CROSS = [rail(3, 0, 0, steel, 'U6', hole), rail(0, 3, 0, 'R6')];
  const TEE = [rail(3, 0, 0, steel, 'U3'), rail(0, 3, 0, 'R6', hole)];
  function after(parts, act) {
    const state = launch(newPuzzle(parts, NO_FRICTION), 2);
    act(state);
    stepUntil(state, () => Math.abs(state.data.balls[0].x - 3) > 1 || state.data.balls[0].y > 4);
    return placeOf(state);
  }

  test.each([
    [1, 4, '2,3,0'],
    [5, 4, '4,3,0'],
    [3.2, 5, '3,4,0'],
    [4, 12, '3,4,0'],
  ])('a magnet held at (%d, %d) takes the ball to %s', (x, y, place) => {
    expect(after(CROSS, (state) => hold(state, x, y))).toBe(place);
  });

  test('a ball that is left alone goes straight on, and a tap to one side does not steer it', () => {
    const tapAtTheLastMoment = (state) => {
      stepUntil(state, () => state.data.balls[0].y > 2.45);
      hold(state, 1, 3);
      step(state, 6);
      letGo(state);
    };
    expect([after(CROSS, () => undefined), after(CROSS, tapAtTheLastMoment)]).toEqual(['3,4,0', '3,4,0']);
  });

  test('with no way straight on, it takes the side that the magnet was last on', () => {
    const last = (x) => (state) => hold(state, x, 0) ?? letGo(state);
    expect([after(TEE, last(2)), after(TEE, last(4))]).toEqual(['2,3,0', '4,3,0']);
  });

  test('rails that cross at different heights do not meet', () => {
    expect(after([CROSS[0], rail(0, 3, 3, 'R6')], (state) => hold(state, 1, 6))).toBe('3,4,0');
  });
});

describe('leaving the rail', () => {
  const falls = (parts, speed) => {
    const state = launch(newPuzzle(parts, NO_FRICTION), speed);
    stepUntil(state, () => state.data.outcome === 'won' || state.data.balls[0].status !== 'rolling');
    return eventsOf(state, 'fell').map(({ cause }) => cause);
  };

  test('a gap takes 3 cells a second, and an open corner allows 1.8', () => {
    const jump = [rail(0, 0, 0, steel, 'U2', gap, 'U2', hole)];
    const corner = [rail(0, 0, 0, steel, 'U2', open, 'R2', hole)];
    expect([falls(jump, 2.99), falls(jump, 3), falls(corner, 1.8), falls(corner, 1.81)]).toEqual([
      ['gap'],
      [],
      [],
      ['corner'],
    ]);
  });

  test('a fall returns the ball to its last flag within a second, with the clock running and its gem kept', () => {
    const state = launch(
      newPuzzle([rail(0, 0, 0, steel, 'U', flag, 'U', flag, 'U', gem, 'U', gap, 'U', hole)], NO_FRICTION),
      2,
    );
    stepUntil(state, () => state.data.falls === 1);
    const fellAt = state.data.timerTicks;
    stepUntil(state, () => state.data.balls[0].status === 'rolling');
    expect([placeOf(state), speedOf(state), state.data.timerTicks - fellAt, state.gemsTaken]).toEqual([
      '0,2,0',
      0,
      45,
      1,
    ]);
  });

  test.each([
    ['short of a gap', [rail(0, 0, 3, steel, 'U2', gap, 'U')], 2],
    ['off an open corner', [rail(0, 0, 3, steel, 'U', open, 'R')], 2],
    ['over a ledge', [rail(0, 0, 3, steel, 'U', open)], 0.5],
  ])('a ball that goes %s lands on a rail below, which is no fall', (_, upper, speed) => {
    const state = launch(newPuzzle([...upper, rail(0, 2, 0, 'R3', hole)], NO_FRICTION), speed);
    stepUntil(state, () => state.data.balls[0].z === 0);
    expect([placeOf(state), state.data.falls]).toEqual(['0,2,0', 0]);
  });
});

test('a gem counts once, however often the ball rolls over it', () => {
  const state = newPuzzle([rail(0, 0, 0, steel, 'U2', gem, 'U8', hole)]);
  for (const y of [4, 0, 4]) {
    hold(state, 0, y);
    stepUntil(state, () => Math.abs(state.data.balls[0].y - y) < 0.5);
  }
  expect([eventsOf(state, 'gemTaken').length, state.gemsTaken]).toEqual([1, 1]);
});

test('each medal is earned at its limit and missed past it, and none without a win', () => {
  function medalsAfter({ wait, presses, side }) {
    const state = newPuzzle([rail(1, 0, 0, steel, 'U4', hole), rail(1, 2, 0, 'R', gem)]);
    for (let press = 1; press < presses; press++) start(state);
    if (side) state.data.gems = 1;
    hold(state, 1, 5);
    stepUntil(state, () => state.data.balls[0].y > 3.7);
    expect(state.medals).toEqual([]);
    stepUntil(state, () => state.data.outcome === 'won');
    state.data.timerTicks = wait;
    return state.medals;
  }
  expect(medalsAfter({ wait: 600, presses: 2, side: true })).toEqual(['time', 'presses', 'gems']);
  expect(medalsAfter({ wait: 601, presses: 3, side: false })).toEqual([]);
});

test('a run is lost after ten minutes on the clock', () => {
  const state = start(newPuzzle([LONG]));
  step(state, 35_999);
  expect(state.data.outcome).toBe('playing');
  state.step();
  expect(state.data.outcome).toBe('lost');
});
