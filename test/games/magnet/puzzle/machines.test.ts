import {
  belt,
  beside,
  every,
  gate,
  hold,
  hole,
  launch,
  lift,
  newPuzzle,
  NO_FRICTION,
  on,
  pad,
  placeOf,
  rail,
  red,
  seesaw,
  start,
  steel,
  step,
  stepUntil,
  timer,
  turntable,
  until,
} from './play';

const SPARE_HOLE = rail(20, 0, 0, 'U', hole);
const yOf = ({ data }) => data.balls[0].y;

test('a shut gate stops the fastest ball, and a pad opens one gate as it shuts another', () => {
  const shut = launch(
    newPuzzle([rail(0, 0, 0, steel, 'U2', gate(on(1)), 'U', pad(1), 'U', hole)], {
      ...NO_FRICTION,
      maxSpeed: 12,
    }),
    12,
  );
  const furthest = Math.max(...Array.from({ length: 60 }, () => (shut.step(), yOf(shut))));
  expect(furthest).toBeCloseTo(2 - 0.27);

  const state = launch(
    newPuzzle(
      [rail(0, 0, 0, steel, 'U', pad(1), 'U2', gate(on(1)), 'U2', gate(until(1)), 'U', hole)],
      NO_FRICTION,
    ),
    2,
  );
  expect(state.data.machines).toEqual([0, 1]);
  step(state, 170);
  expect([state.data.machines, placeOf(state)]).toEqual([[1, 0], '0,4,0']);
});

test('a gate does not come down on a ball', () => {
  const state = newPuzzle([rail(0, 0, 0, steel, 'U', timer(1, 1.5), 'U', gate(on(1)), 'U2', hole)]);
  hold(state, 0, 2);
  step(state, 400);
  expect([placeOf(state), state.data.pads, state.data.machines]).toEqual(['0,2,0', [0], [1]]);
});

test('a timer pad stays on for its seconds after the ball has left it', () => {
  const state = launch(
    newPuzzle([rail(0, 0, 0, steel, 'U', timer(1, 2), 'U18', gate(on(1)), 'U', hole)], NO_FRICTION),
    2,
  );
  stepUntil(state, () => yOf(state) > 1.5);
  step(state, 119);
  expect(state.data.pads[0]).toBeGreaterThan(0);
  step(state, 1);
  expect(state.data.pads[0]).toBe(0);
});

test('two toggles on one wire undo each other', () => {
  const state = launch(
    newPuzzle(
      [rail(0, 0, 0, steel, 'U', pad(1, 'toggle'), 'U3', pad(1, 'toggle'), 'U5', gate(on(1)), 'U', hole)],
      NO_FRICTION,
    ),
    2,
  );
  const gateAt = (y) => (stepUntil(state, () => yOf(state) > y), state.data.machines[0]);
  expect([gateAt(3), gateAt(6)]).toEqual([1, 0]);
});

test('a turntable lets a ball straight across, turns one that has stopped on it, and bars the way while it lies across', () => {
  const parts = [rail(3, 0, 0, steel, 'U2', turntable(every(3)), 'U2'), rail(3, 2, 0, 'R2', hole)];
  const across = launch(newPuzzle(parts, NO_FRICTION), 2);
  step(across, 100);
  expect(placeOf(across)).toBe('3,3,0');

  const rider = newPuzzle(parts);
  hold(rider, 3, 2);
  step(rider, 180 + 45);
  hold(rider, 6, 2);
  step(rider, 90);
  expect(rider.data.outcome).toBe('won');

  const late = start(newPuzzle(parts));
  step(late, 200);
  hold(late, 3, 4);
  step(late, 150);
  expect(placeOf(late)).toBe('3,1,0');
});

test('a lift takes a ball up to a rail that it could not reach', () => {
  const state = newPuzzle([rail(0, 0, 0, steel, 'U2', lift(4, every(3))), rail(0, 2, 4, 'U2', hole)]);
  hold(state, 0, 5);
  step(state, 179);
  expect(placeOf(state)).toBe('0,2,0');
  stepUntil(state, () => state.data.outcome === 'won');
  expect(placeOf(state)).toBe('0,4,4');
});

describe('a see-saw', () => {
  const parts = [rail(0, 0, 0, steel, 'U2', seesaw, 'U4'), rail(0, 4, 3, 'U2'), SPARE_HOLE];
  /** Leads the ball, and once it is past `from` takes a quarter of a second to swipe back over it and let go. */
  function placeBeyond(from) {
    const state = newPuzzle(parts);
    for (let swiped = 0; yOf(state) < 5 && state.data.tick < 900; state.step()) {
      if (swiped > 0 || yOf(state) > from) swiped++;
      if (swiped <= 15) hold(state, 0, yOf(state) + 0.9 - (1.6 * swiped) / 15);
      if (swiped === 15) state.apply({ type: 'release' });
      if (swiped > 60) hold(state, 0, yOf(state) + 0.9);
    }
    return placeOf(state);
  }

  test('sets a pulled ball down at the bottom, and lets one off at the top after an unhurried swipe before its middle', () => {
    expect([Infinity, 2, 2.3, 2.6].map(placeBeyond)).toEqual(['0,5,0', '0,5,3', '0,5,3', '0,5,3']);
  });

  test('is balanced by a second ball at its low end', () => {
    const state = start(newPuzzle([...parts, rail(5, 0, 0, red, 'U')]));
    const track = state.course.tracks.find(({ carrier }) => carrier === 0).index;
    const tiltWith = (...alongs) => {
      for (let tick = 0; tick < 100; tick++) {
        alongs.forEach((along, ball) => Object.assign(state.data.balls[ball], { track, along, speed: 0 }));
        state.step();
      }
      return state.data.machines[0];
    };
    expect([tiltWith(2.5), tiltWith(2.5, 0.5)]).toEqual([1, 0]);
  });
});

test('a fast belt cannot be fought until its pad reverses it, and then it throws the ball faster than a pull', () => {
  function furthest(drive) {
    const state = newPuzzle([rail(0, 0, 0, steel, 'U', pad(1), 'U', belt(6, 4.5, drive), 'U9', hole)]);
    let [y, speed] = [0, 0];
    for (let tick = 0; tick < 200; tick++) {
      hold(state, 0, yOf(state) + 0.9);
      state.step();
      [y, speed] = [Math.max(y, yOf(state)), Math.max(speed, state.data.balls[0].speed)];
    }
    return { isPast: y > 8, clearsGap: speed > state.tuning.jumpSpeed };
  }
  expect([furthest(until(1)), furthest(on(1))]).toEqual([
    { isPast: false, clearsGap: false },
    { isPast: true, clearsGap: true },
  ]);
});

test.each([
  [1, steel, {}, 1],
  [-1, steel, {}, -1],
  [1, red, {}, -1],
  [1, steel, { inverted: true }, 0],
])(
  'a fixed magnet of pole %i moves a ball only while it is on, and by the two poles',
  (pole, ball, drive, way) => {
    const state = start(
      newPuzzle([
        rail(0, 0, 0, 'U5', ball, 'U5', hole),
        beside({ kind: 'magnet', x: 1, y: 7, height: 0, pole, ...drive }),
      ]),
    );
    step(state, 20);
    expect(Math.sign(yOf(state) - 5)).toBe(way);
  },
);
