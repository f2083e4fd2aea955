import { fuse, newGame, ofType, pack, playWave, startWave, step, ticksOf, wave } from './play';

const LANE = '1===========G';
const waves = (...packs) => [wave(1000, ...packs), wave(1, pack('hopper'))];

/** Starts the wave and stands its enemies still at these places. Returns the damage that each has taken after so many ticks. */
function damageAt(state, places, ticks = 1) {
  startWave(state);
  const { armed } = state.defences;
  for (const { building } of armed) building.reloadTicks = 1000;
  while (state.data.enemies.length < places.length) state.step();
  for (const { building } of armed) building.reloadTicks = 0;
  const enemies = state.data.enemies.map((enemy, index) =>
    Object.assign(enemy, { haltTicks: 1e6, ...places[index] }),
  );
  step(state, ticks);
  return enemies.map(({ fullHealth, health }) => Math.round(100 * (fullHealth - health)) / 100);
}

function withMachine(picture, kind, packs, { turn = 0, upgraded = false } = {}) {
  const state = newGame([...picture, LANE], { waves: waves(...packs) });
  expect(fuse(state, kind, 0, 0, turn)).toBeUndefined();
  if (upgraded) state.apply({ type: 'upgrade', ...state.data.towers[0] });
  return state;
}

const row = (y, ...xs) => xs.map((x) => ({ x, y }));

test('a tower reaches 1.8 cells, and 3 from high ground', () => {
  const reach = (letter, x) => damageAt(newGame([letter, LANE]), row(0, x))[0];
  expect([reach('O', 1.79), reach('O', 1.81), reach('H', 2.99), reach('H', 3.01)]).toEqual([4, 0, 4, 0]);
});

test('a tower fires 100 times in 90 s, with no burst after standing idle', () => {
  expect(damageAt(newGame(['O', LANE]), row(0, 1), 90 * 60)).toEqual([400]);
  const shots = ofType(playWave(newGame(['..........O', LANE])), 'fired').map(({ tick }) => tick);
  expect(shots.slice(1).map((tick, index) => tick - shots[index])).toEqual([54, 54]);
});

test('“first” is the enemy with least way left, not the one nearest the goal', () => {
  const state = newGame(['O', LANE], { waves: waves(pack('hopper', 2)) });
  expect(
    damageAt(state, [
      { x: 1, y: 0, cellsAfter: 20 },
      { x: 0, y: 1, cellsAfter: 5 },
    ]),
  ).toEqual([0, 4]);
});

test('towers do not waste shots on an enemy that another has just killed', () => {
  const state = newGame(['OOO', LANE], {
    waves: [wave(0.1, pack('hopper', 3, { gapSeconds: 0.05 })), wave(1, pack('hopper'))],
  });
  damageAt(state, row(1, 1, 1, 1));
  expect(state.data.kills).toBe(3);
});

test('a Lance strikes all in its line, both ways, and nothing beside it', () => {
  const state = withMachine(['OOO'], 'lance', [pack('hopper', 5)]);
  expect(damageAt(state, [...row(0, -2, 4, 8.4, 8.6), { x: 4, y: 1 }])).toEqual([11, 11, 11, 0, 0]);
});

test('armour takes 3 from each hit, unless the Lance is upgraded', () => {
  const hit = (upgraded) =>
    damageAt(withMachine(['OOO'], 'lance', [pack('armoured')], { upgraded }), row(0, 4))[0];
  expect([
    hit(false),
    hit(true),
    damageAt(newGame(['O', LANE], { waves: waves(pack('armoured')) }), row(0, 1))[0],
  ]).toEqual([8, 17, 1]);
});

test('a Mortar is blind within 3 cells, and its shell splashes', () => {
  const mortar = (count) => withMachine(['OO', 'O.'], 'mortar', [pack('hopper', count)]);
  expect(damageAt(mortar(1), row(0, 2.9), 100)).toEqual([0]);
  expect(damageAt(mortar(3), row(0, 5.4, 6.55, 6.65), 100)).toEqual([20, 20, 0]);
});

test('Bells halve a walker’s speed however many there are, and it recovers', () => {
  const state = newGame(['OOOO', 'OOOO', LANE]);
  for (const x of [0, 2]) fuse(state, 'bell', x, 0);
  const speeds = new Set();
  let last = 0;
  playWave(state, () => {
    const { x = last } = state.data.enemies[0] ?? {};
    if (x > 0.1 && x > last) speeds.add(Math.round(6000 * (x - last)));
    last = x;
  });
  expect([...speeds]).toEqual([75, 150]);
});

test('an upgraded Bell makes the slowed take 40% more', () => {
  expect(
    damageAt(withMachine(['OO', 'OO'], 'bell', [pack('hopper')], { upgraded: true }), row(0, 2)),
  ).toEqual([2.8]);
});

test('only a Mast reaches a flier, which it shoots before any walker', () => {
  const state = withMachine(['OOOO', '.O..'], 'mast', [pack('hopper'), pack('flier')]);
  expect(
    damageAt(state, [
      { x: 0, y: 2, cellsAfter: 0 },
      { x: 3, y: 1 },
    ]),
  ).toEqual([0, 5]);
});

test('a Coil’s spark jumps four times, and not over a wide gap', () => {
  const coil = () => withMachine(['.OO', 'OO.'], 'coil', [pack('hopper', 6)]);
  expect(damageAt(coil(), row(0, 3, 4, 5, 6, 7, 8))).toEqual([8, 8, 8, 8, 8, 0]);
  expect(damageAt(coil(), row(0, 3, 4, 5.7, 6, 7, 8))).toEqual([8, 8, 0, 0, 0, 0]);
});

test('a Cannon picks the strongest, and stuns once upgraded', () => {
  const cannon = (upgraded) =>
    withMachine(['.O.', 'OOO', '.O.'], 'cannon', [pack('mite'), pack('hopper')], { upgraded });
  expect(damageAt(cannon(false), row(1, 3, 4))).toEqual([0, 60]);
  const [plain, stunned] = [false, true].map(
    (upgraded) => ofType(playWave(cannon(upgraded)), 'leaked').at(-1).tick,
  );
  expect(stunned - plain).toBeGreaterThanOrEqual(47);
});

test('a machine with a smashed cell is silent for the rest of the wave', () => {
  const state = newGame(['1.O.G', '..O..', '..O..', '.....'], {
    waves: waves(pack('breaker'), pack('hopper', 1, { seconds: 6 })),
    tuning: {
      machines: {
        lance: { tiers: [{ attack: 'bolt', cost: 1, rangeCells: 9, reloadSeconds: 0.5, damage: 1 }] },
      },
    },
  });
  fuse(state, 'lance', 2, 0, 1);
  const events = playWave(state);
  expect(ofType(events, 'fired').at(-1).tick).toBeLessThanOrEqual(ofType(events, 'smashed')[0].tick);
  expect(state.defences.armed).toHaveLength(1);
});

test('a splitter leaves three mites, and the whale sets hoppers down only where there is a way', () => {
  const split = playWave(
    newGame(['O', LANE], { waves: [wave(0.3, pack('splitter')), wave(1, pack('hopper'))] }),
  );
  expect([...ofType(split, 'killed'), ...ofType(split, 'leaked')].map(({ kind }) => kind).sort()).toEqual([
    'mite',
    'mite',
    'mite',
    'splitter',
  ]);
  const dropped = (top) =>
    ofType(
      playWave(newGame([top, '.......'], { waves: waves(pack('whale')), tuning: { startingLives: 99 } })),
      'leaked',
    ).length - 1;
  expect([dropped('1.....G'), dropped('1~~~~~G')]).toEqual([9, 0]);
});

/** The towers of each machine, which lies at (0, 0). */
const SHAPES = {
  lance: ['OOO'],
  mortar: ['OO', 'O.'],
  bell: ['OO', 'OO'],
  mast: ['OOO', '.O.'],
  coil: ['.OO', 'OO.'],
  cannon: ['.O.', 'OOO', '.O.'],
};

test.each(Object.keys(SHAPES))(
  'a %s of 0.42 s that has idled for 30 s fires 100 times in 42 s, and never early',
  (kind) => {
    const { tiers } = newGame([LANE, '.']).setup.tuning.machines[kind];
    const state = newGame([...SHAPES[kind], LANE], {
      waves: waves(pack('hopper')),
      tuning: { machines: { [kind]: { tiers: [{ ...tiers[0], reloadSeconds: 0.42 }] } } },
    });
    fuse(state, kind, 0, 0);
    startWave(state);
    state.step();
    const [enemy] = state.data.enemies;
    // A shot before the wait, so that a reload is running as it begins.
    const near = { haltTicks: 1e6, x: kind === 'mortar' ? 4 : 2, y: 0 };
    Object.assign(enemy, near);
    step(state, 30);
    enemy.x = 99;
    step(state, 30 * 60);
    state.drainEvents();
    Object.assign(enemy, near);
    step(state, 42 * 60);
    const shots = ticksOf(state, 'fired');
    expect(Math.abs(shots.length - 100)).toBeLessThanOrEqual(1);
    expect(Math.min(...shots.slice(1).map((tick, index) => tick - shots[index]))).toBeGreaterThanOrEqual(
      0.42 * 60 - 1,
    );
  },
);

test('“first” counts the way to the checkpoint, so one that passes the goal on its way there comes last', () => {
  // After 190 ticks the first has walked 4.75 cells and has turned back, and the second, at 1.15, is beside the goal.
  const state = newGame(['..O..', '.G###', '1...C'], {
    waves: waves(pack('hopper', 2, { gapSeconds: 2.4 })),
    tuning: { tower: { rangeCells: 9 } },
  });
  startWave(state);
  step(state, 190);
  const [ahead, behind] = state.data.enemies;
  const gapToGoal = ({ x, y }) => Math.hypot(x - 1, y - 1);
  expect(gapToGoal(behind)).toBeLessThan(gapToGoal(ahead));
  expect(state.targetOf(state.defences.armed[0].gun)).toBe(ahead);
});

test('three Cannons facing three enemies that each die to one shot kill all three', () => {
  const state = newGame([...SHAPES.cannon.map((line) => line.repeat(3)), LANE], {
    waves: [wave(1, pack('hopper', 3)), wave(1, pack('hopper'))],
  });
  for (const x of [0, 3, 6]) fuse(state, 'cannon', x, 0);
  damageAt(state, row(3, 4, 4, 4));
  expect(state.data.kills).toBe(3);
});

test('shells that land together kill a splitter once, and it splits once', () => {
  const state = newGame(['OOOO', 'O.O.', LANE], {
    waves: [wave(1, pack('splitter')), wave(1, pack('hopper'))],
  });
  for (const x of [0, 2]) fuse(state, 'mortar', x, 0);
  damageAt(state, row(2, 5), 0.8 * 60 + 1);
  const events = state.drainEvents().map(({ event }) => event);
  const ofKind = (wanted) => ofType(events, 'killed').filter(({ kind }) => kind === wanted).length;
  expect([ofType(events, 'burst').length, ofKind('splitter')]).toEqual([2, 1]);
  expect(ofKind('mite') + state.data.enemies.length).toBe(3);
});
