import fc from 'fast-check';
import { WALKING } from '../../../../src/games/pathguard/rules/maze/Ways';
import { build, newGame, ofType, pack, playWave, walk, wave } from './play';

const only = (kind, count = 1) => ({ waves: [wave(1000, pack(kind, count)), wave(1, pack('hopper'))] });
const pathLength = (state) => state.summary().path;
const ticksToCross = (state) => ofType(playWave(state), 'leaked')[0].tick;

test('a tower bends the path, and selling it bends it back', () => {
  const state = newGame(['.....', '1...G', '.....']);
  build(state, 2, 1);
  expect(pathLength(state)).toBe(6);
  state.apply({ type: 'sell', x: 2, y: 1 });
  expect(pathLength(state)).toBe(4);
});

test.each([
  ['the last gap in a wall', ['..O..', '1...G', '..O..'], 2, 1],
  ['the last of a diagonal', ['.O...', '1.O.G', '.....'], 3, 2],
  ['the way from the second spawn', ['1....', '#...G', '2..#.'], 1, 2],
  ['the way to the checkpoint', ['1...G', '.##.#', '###C#'], 3, 1],
])('building on %s is refused, and costs nothing', (_, picture, x, y) => {
  const state = newGame(picture);
  const before = state.hash();
  expect([build(state, x, y), state.hash()]).toEqual(['wouldSeal', before]);
});

test('a build is refused just when it would leave a spawn no way by the sides of cells, whatever the diagonals', () => {
  const isOpen = (rows, from) => {
    const reached = [from];
    for (const [x, y] of reached)
      for (const [nextX, nextY] of [
        [x + 1, y],
        [x - 1, y],
        [x, y + 1],
        [x, y - 1],
      ])
        if (
          /[.12G]/.test(rows[nextY]?.[nextX] ?? '') &&
          !reached.some((cell) => String(cell) === `${nextX},${nextY}`)
        )
          reached.push([nextX, nextY]);
    return reached.some(([x, y]) => rows[y][x] === 'G');
  };
  let refusals = 0;
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(5), fc.nat(3)), { minLength: 20, maxLength: 30 }), (cells) => {
      const picture = ['1.....', '...~..', '.#...G', '2.....'];
      const [state, rows] = [newGame(picture), picture.map((row) => [...row])];
      for (const [x, y] of cells) {
        if (rows[y][x] !== '.') continue;
        rows[y][x] = 'O';
        const seals = !isOpen(rows, [0, 0]) || !isOpen(rows, [0, 3]);
        expect(build(state, x, y)).toBe(seals ? 'wouldSeal' : undefined);
        if (seals) rows[y][x] = '.';
        refusals += Number(seals);
      }
    }),
    { numRuns: 10 },
  );
  expect(refusals).toBeGreaterThan(0);
});

test('only grass and high ground take a tower', () => {
  const state = newGame(['1....G', '^m=~#*', ' V....']);
  const refusals = [
    [0, 1],
    [1, 1],
    [2, 1],
    [3, 1],
    [4, 1],
    [5, 1],
    [0, 0],
    [5, 0],
    [1, 2],
    [0, 2],
    [9, 0],
    [1.5, 0],
  ].map(([x, y]) => build(state, x, y));
  expect(refusals).toEqual([undefined, ...Array(8).fill('badGround'), ...Array(3).fill('outOfBounds')]);
});

test('whatever is built, the path previewed is the path walked, ties included, for walkers, leapers and breakers', () => {
  const cell = fc.record({ x: fc.nat(6), y: fc.nat(4) });
  fc.assert(
    fc.property(
      fc.array(cell, { maxLength: 22, size: 'max' }),
      cell,
      fc.constantFrom('hopper', 'leaper', 'breaker'),
      fc.boolean(),
      (cells, last, kind, shrine) => {
        const state = newGame(
          ['.......', `....${shrine ? 'C' : '.'}..`, '1.....G', '.......', '.......'],
          only(kind),
        );
        for (const { x, y } of cells) build(state, x, y);
        fc.pre(state.check({ type: 'build', ...last }) === undefined);
        const preview = state.defences.waysIfToggled(last).path(state.setup.tuning.enemies[kind], 0);
        build(state, last.x, last.y);
        expect(walk(state)).toEqual(preview);
      },
    ),
    { numRuns: 40 },
  );
});

test('the path previewed is the path walked from a second spawn, over mud and a bridge, for runners and for bosses that leap or smash three times', () => {
  const cell = fc.record({ x: fc.nat(6), y: fc.nat(4) });
  fc.assert(
    fc.property(
      fc.array(cell, { minLength: 12, maxLength: 24 }),
      cell,
      fc.constantFrom('runner', 'toad', 'ram'),
      fc.nat(1),
      (cells, last, kind, spawn) => {
        const state = newGame(['1......', '..m.~..', '..m.B.G', '.^.....', '2......'], {
          waves: [wave(1000, pack(kind, 1, { spawn })), wave(1, pack('hopper'))],
          bridgeWave: 1,
        });
        for (const { x, y } of cells) build(state, x, y);
        fc.pre(state.check({ type: 'build', ...last }) === undefined);
        const preview = state.defences.waysIfToggled(last).path(state.setup.tuning.enemies[kind], spawn);
        build(state, last.x, last.y);
        expect(walk(state)).toEqual(preview);
      },
    ),
    { numRuns: 6 },
  );
});

test('enemies visit the checkpoint first, and do not cut through the goal to reach it', () => {
  const state = newGame(['1.G.C', '.....']);
  expect(state.defences.ways.path(WALKING, 0)).toHaveLength(6 + 2 + 1);
});

test('a bridge opens for its wave, once the wave before it is cleared', () => {
  const state = newGame(['1.B.G', '..~..', '.....'], { bridgeWave: 2 });
  expect(pathLength(state)).toBe(8);
  expect(ofType(playWave(state), 'bridgesOpened')).toHaveLength(1);
  expect(pathLength(state)).toBe(4);
});

test('a cell of mud takes twice as long, and is not avoided', () => {
  const [dry, muddy] = ['1...G', '1mm.G'].map((row) => ticksToCross(newGame([row, '.....'])));
  // A hopper crosses a cell in 40 ticks.
  expect(Math.abs(muddy - dry - 80)).toBeLessThanOrEqual(2);
});

test('a runner is quicker over a straight than over as many cells with turns, and a hopper is not', () => {
  const times = (kind) =>
    [
      ['1.......G', '#########'],
      ['1.###', '#..##', '##..#', '###..', '####G'],
    ].map((picture) => ticksToCross(newGame(picture, only(kind))));
  const [straight, winding] = times('runner');
  expect(straight).toBeLessThan(0.55 * winding);
  expect(new Set(times('hopper')).size).toBe(1);
});

test('a leaper hops one thin wall, but neither a second nor a thick one', () => {
  const steps = (picture) => {
    const state = newGame(picture, only('leaper'));
    return [
      ofType(playWave(state), 'leapt').length,
      state.defences.ways.fieldFor({ leaps: 1 }, 0).stepsLeft({ cell: 0, leg: 0, leaps: 1 }),
    ];
  };
  expect(steps(['1.O...G', '..O....', '.......'])).toEqual([1, 6]);
  expect(steps(['1O...OG', '.O.O.O.', '...O...'])).toEqual([1, 10]);
  expect(steps(['1.OO..G', '..OO...', '.......'])).toEqual([0, 10]);
});

test('a breaker smashes the tower that saves it most, others follow it through, and the tower is mended', () => {
  const state = newGame(['1.O.O.G', '....O..', '....O..', '.......'], {
    waves: [wave(1000, pack('breaker'), pack('hopper', 1, { seconds: 8 })), wave(1, pack('hopper'))],
  });
  const [shown] = state.defences.ways.targetsOf(state.setup.tuning.enemies.breaker, 0);
  const events = playWave(state);
  expect(ofType(events, 'smashed')).toMatchObject([state.island.cellAt(shown)]);
  expect(state.island.cellAt(shown).x).toBe(4);
  // Eight cells through the gap, and not twelve.
  expect(Math.round((ofType(events, 'leaked')[1].tick - 8 * 60) / 40)).toBe(8);
  expect([state.data.towers.length, pathLength(state)]).toEqual([4, 12]);
});

test('a flier crosses walls and water in a straight line', () => {
  const state = newGame(['1O~..', '.O~..', '.O~..', '....G'], only('flier'));
  expect(ticksToCross(state) / 60).toBeCloseTo(5 / 1.1, 1);
});
