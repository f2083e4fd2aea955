import {
  coil,
  gate,
  hold,
  hole,
  launch,
  newPuzzle,
  NO_FRICTION,
  on,
  pad,
  placeOf,
  polePad,
  rail,
  red,
  redHole,
  start,
  steel,
  step,
  stepUntil,
  tunnel,
  beside,
  eventsOf,
} from './play';

const LANES = [rail(0, 0, 0, 'U5', steel, 'U5', hole), rail(2, 0, 0, 'U5', red, 'U5', redHole)];
const ysOf = ({ data }) => data.balls.map(({ y }) => y - 5);

test('a hold pulls the steel ball as far as it pushes the red one, and letting go does the opposite', () => {
  const held = newPuzzle(LANES);
  hold(held, 1, 6);
  step(held, 5);
  const tapped = newPuzzle(LANES);
  hold(tapped, 1, 6);
  tapped.apply({ type: 'release' });
  step(tapped, 5);
  expect([held, tapped].map((state) => ysOf(state).map(Math.sign))).toEqual([
    [1, -1],
    [-1, 1],
  ]);
  expect(ysOf(tapped)[0]).toBeCloseTo(-ysOf(tapped)[1]);
});

test('the magnet’s side sends the red ball down the other branch', () => {
  const state = launch(
    newPuzzle([rail(9, 0, 0, steel, 'U', hole), rail(3, 0, 0, red, 'U6'), rail(0, 3, 0, 'R6')], NO_FRICTION),
    2,
    1,
  );
  hold(state, 2, 0);
  stepUntil(state, () => state.data.balls[1].y > 2.99);
  expect(state.data.balls[1].x).toBeGreaterThan(3.3);
});

test('a knock passes on 95% of the speed, and keeps the momentum', () => {
  const state = launch(newPuzzle([rail(0, 0, 0, steel, 'U3', red, 'U9', hole)], NO_FRICTION), 2);
  step(state, 100);
  expect(state.data.balls.map(({ speed, headingY }) => +(speed * headingY).toFixed(3))).toEqual([0.1, 1.9]);
});

test('a hole takes only its own ball, and the level is won when both are home', () => {
  const state = newPuzzle([rail(0, 0, 0, steel, 'U2', redHole), rail(2, 0, 0, red, 'U2', hole)], NO_FRICTION);
  step(launch(launch(state, 2), 2, 1), 90);
  expect(state.data.balls.map(({ status }) => status)).toEqual(['rolling', 'rolling']);

  const right = launch(
    newPuzzle([rail(0, 0, 0, steel, 'U2', hole), rail(2, 0, 0, red, 'U2', redHole)], NO_FRICTION),
    2,
  );
  step(right, 90);
  expect([right.data.balls[0].status, right.data.outcome]).toEqual(['home', 'playing']);
  step(launch(right, 2, 1), 90);
  expect(right.data.outcome).toBe('won');
});

test('letting go over a ball that is already home still pushes the other', () => {
  const state = launch(newPuzzle([rail(0, 0, 0, steel, 'U', hole), rail(2, 0, 0, red, 'U4', redHole)]), 2);
  stepUntil(state, () => state.data.balls[0].status === 'home');
  hold(state, 0, 1);
  state.apply({ type: 'release' });
  expect(state.data.pushes).toBe(1);
});

test('a square pad holds its gate open only while a ball is on it', () => {
  const state = newPuzzle(
    [rail(0, 0, 0, steel, 'U2', gate(on(1)), 'U', hole), rail(2, 0, 0, red, 'U2', pad(1, 'hold'), 'U9')],
    NO_FRICTION,
  );
  launch(state, 1, 1);
  const gateAt = (y) => (stepUntil(state, () => state.data.balls[1].y > y), state.data.machines[0]);
  expect([gateAt(1.4), gateAt(2), gateAt(3)]).toEqual([0, 1, 0]);
});

test('a pad that wants one pole ignores the other', () => {
  const padsUnder = (ball) => {
    const state = start(
      newPuzzle([rail(0, 0, 0, ball, 'U', polePad(1, 1)), rail(2, 0, 0, 'U', gate(on(1)), 'U', hole)]),
    );
    step(launch(state, 2), 60);
    return state.data.pads;
  };
  expect([padsUnder(steel), padsUnder(red)]).toEqual([[1], [0]]);
});

test('a coil flips the pole at each visit', () => {
  const state = launch(
    newPuzzle([rail(0, 0, 0, steel, 'U2', coil, 'U2'), rail(5, 0, 0, 'U', hole)], {
      ...NO_FRICTION,
      bounce: 1,
    }),
    2,
  );
  stepUntil(state, () => state.data.balls[0].y > 3);
  expect(state.data.balls[0].pole).toBe(-1);
  stepUntil(state, () => state.data.balls[0].y < 1);
  expect(state.data.balls[0].pole).toBe(1);
});

describe('lead', () => {
  test('a wall keeps a hold and a push from the ball behind it, and not from one in plain view', () => {
    const state = newPuzzle(
      [...LANES, beside({ kind: 'screen', x: 2, y: 7, height: 0, way: 'R', cells: 1 })].with(
        1,
        rail(3, 0, 0, 'U5', red, 'U', redHole),
      ),
    );
    hold(state, 1.5, 8);
    step(state, 20);
    state.apply({ type: 'release' });
    state.step();
    expect(ysOf(state).map(Math.sign)).toEqual([1, 0]);
  });

  test('a ball that starts under it waits for a knock', () => {
    const state = newPuzzle([rail(0, 0, 0, steel, 'U3', red, tunnel(1), 'U9', hole)]);
    hold(state, 0, 4);
    step(state, 120);
    expect([placeOf(state, 1), state.data.falls]).toEqual(['0,3,0', 0]);
    hold(state, 0, -0.7);
    state.apply({ type: 'release' });
    step(state, 120);
    expect(state.data.balls[1].y).toBeGreaterThan(3.6);
  });

  test('a ball that stops in a tunnel falls, so it is never out of reach for good', () => {
    const state = launch(newPuzzle([rail(0, 0, 0, steel, 'U', tunnel(6), 'U9', hole)]), 2);
    stepUntil(start(state), () => state.data.falls === 1);
    step(state, 60);
    expect([eventsOf(state, 'fell')[0].cause, placeOf(state)]).toEqual(['lead', '0,0,0']);
  });
});
