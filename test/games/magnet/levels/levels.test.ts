import fc from 'fast-check';
import { saved, timelineOf } from '../../../replaying';
import { ORIGINAL_LEVELS as LEVELS } from '../../../../src/games/magnet/levels/original';
import { lead, leadUntil, newGame, newRun, press, step, tap } from '../play';

const NUMBERS = LEVELS.map(({ number }) => number);

test('there are ten levels, with their names, pars, drifts, pulls and gates', () => {
  const line = ({ name, parSeconds, drift, pull, gates }) =>
    [name, parSeconds, drift, pull, ...gates.map(({ kind }) => kind)].join(' ');
  expect(LEVELS.map(line)).toEqual([
    'First Pull 8 0 1',
    'The Bend 12 0 1',
    'Push Off 15 0.6 1',
    'First Switch 15 0 1 switch',
    'Timed Gate 18 0.4 1 timed',
    'Uphill 20 1.4 1 switch',
    'Zig Zag 22 0.8 1 timed switch',
    'Switchback 26 1 1 timed switch',
    'Gauntlet 30 1.4 1 switch timed timed timed switch',
    'Mayhem 38 1.8 0.8 switch timed switch timed',
  ]);
});

test('level 1 is a straight climb, level 2 first bends right, and only level 8 descends', () => {
  expect([LEVELS[0].path, LEVELS[1].path]).toEqual([
    expect.stringMatching(/^\+U\d+$/),
    expect.stringMatching(/^U\d+ R/),
  ]);
  expect(LEVELS.filter(({ path }) => path.includes('-')).map(({ number }) => number)).toEqual([8]);
});

describe.each(NUMBERS)('level %i', (number) => {
  const level = LEVELS[number - 1];

  test('never touches itself, and has its gates and pads on straights, each pad before its gate', () => {
    const { rail } = newGame(level);
    const cells = rail.pieces.map(({ middle }) => rail.locate(middle, { x: 0, y: 0 }));
    const crowded = cells.filter((a, i) =>
      cells.some((b, j) => j > i + 2 && Math.hypot(a.x - b.x, a.y - b.y) < 1.2),
    );
    expect(crowded).toEqual([]);
    const misplaced = level.gates.filter(
      ({ at, padAt = 0 }) => padAt >= at || rail.pieces[at].turns || rail.pieces[padAt].turns,
    );
    expect(misplaced).toEqual([]);
  });

  test('is not finished by doing nothing', () => {
    const state = newGame(level);
    step(state, 120 * 60);
    expect(state.summary()).toMatchObject({ outcome: 'playing', seconds: 0 });
    expect(state.data.ball.distance).toBe(0);
  });

  test('can be finished by pulling alone', () => {
    const state = newGame(level);
    leadUntil(state, () => state.data.outcome === 'won');
    expect(state.summary().stars).toBeGreaterThanOrEqual(2);
  });
});

test.each(NUMBERS.slice(3))('holding still on the goal of level %i does not finish within par', (number) => {
  const level = LEVELS[number - 1];
  for (let wait = 0; wait < 240; wait += 30) {
    const state = newGame(level);
    const goal = state.rail.locate(Infinity, { x: 0, y: 0 });
    step(state, wait);
    press(state, goal.x, goal.y);
    step(state, level.parSeconds * 60);
    expect(state.data.outcome).toBe('playing');
  }
});

test('on level 3, one well-placed repel beats pulling alone at its best', () => {
  function ticksToFinish(leadCells, opening) {
    const state = newGame(LEVELS[2]);
    opening?.(state);
    while (state.data.outcome === 'playing') lead(state, leadCells);
    return state.data.timerTicks;
  }
  const pulling = Math.min(...[0.5, 0.6, 0.7, 0.8, 1, 1.3].map((cells) => ticksToFinish(cells)));
  // The hand takes 8 ticks to get from behind the ball to ahead of it.
  const pushing = ticksToFinish(0.7, (state) => (tap(state, 0, -0.6), step(state, 8)));
  expect(pushing).toBeLessThan(pulling);
});

test('under random commands the ball stays on the rail, under the cap and on its side of shut gates, and the run replays', () => {
  const offset = fc.integer({ min: -8, max: 12 }).map((quarters) => quarters / 4);
  const move = fc.tuple(fc.constantFrom('press', 'move', 'move', 'release', 'cancel'), offset, fc.nat(50));
  fc.assert(
    fc.property(
      fc.constantFrom(...NUMBERS),
      fc.array(move, { minLength: 40, maxLength: 150, size: 'max' }),
      (number, script) => {
        const run = newRun(number);
        const { data, rail, setup } = run.state;
        const faults = [];
        for (const [type, cells, ticks] of script) {
          run.send({ type, ...rail.locate(data.ball.distance + cells, { x: 0, y: 0 }) });
          for (let tick = 0; tick < ticks && !run.over; tick++) {
            const before = data.ball.distance;
            run.step();
            const { distance, speed } = data.ball;
            const crossed = ({ at }, index) =>
              !data.gatesOpen[index] && before < rail.station(at) !== distance < rail.station(at);
            if (
              !(distance >= 0 && distance <= rail.length && Math.abs(speed) <= 4.2) ||
              setup.level.gates.some(crossed)
            )
              faults.push(data.tick);
          }
        }
        expect(faults).toEqual([]);
        expect(timelineOf(saved(run)).run.state.hash()).toBe(run.state.hash());
      },
    ),
    { numRuns: 30 },
  );
});
