import fc from 'fast-check';
import { SPECIALIST_LOOKS } from '../../../../src/games/neon/rules/tuning';
import {
  build,
  eventsOf,
  facing,
  figuresOf,
  group,
  lineUp,
  newMission,
  specialist,
  startWave,
  step,
  stepUntil,
  ticksOf,
  wave,
  wounds,
} from './play';

const untilHurt = (state) => stepUntil(state, () => wounds(state).some(Boolean));
const noArmor = { tuning: { enemies: { drone: { armor: 0 } } } };

test('a tower specialises only after its upgrade, only its own way, and only once', () => {
  const state = newMission();
  const specialise = (kind) => state.apply({ type: 'specialise', kind, x: 5, y: 2 });
  expect(build(state, 'cryo', 5, 2)).toBe('unavailable');
  build(state, 'ice', 5, 2);
  expect(specialise('cryo')).toBe('notReady');
  state.apply({ type: 'upgrade', x: 5, y: 2 });
  expect(state.apply({ type: 'upgrade', x: 5, y: 2 })).toBe('fullyUpgraded');
  expect(['arc', 'toString', 'cryo', 'brittle'].map(specialise)).toEqual([
    'unavailable',
    'unavailable',
    undefined,
    'unavailable',
  ]);
  expect(state.data.towers[0].spent).toBe(80 + 80 + figuresOf(state, 'cryo').cost);
  state.apply({ type: 'sell', x: 5, y: 2 });
  expect(state.data.credits).toBe(100_000);
});

test('Flak does triple damage to a flier, and a shell passes under one', () => {
  const state = facing('glider', [5]);
  build(state, 'cannon', 6, 2);
  step(state, 300);
  expect(wounds(state)).toEqual([0]);
  specialist(state, 'flak', 5, 2);
  untilHurt(state);
  expect(wounds(state)).toEqual([3 * figuresOf(state, 'flak').damage]);
});

test('a Railgun hits all along its line, and none beside it', () => {
  const track = {
    route: [
      [0, 1],
      [6, 1],
      [6, 0],
      [20, 0],
    ],
    plots: { 1: `.......o${'.'.repeat(13)}` },
  };
  const state = facing('tank', [5, 3, 1, 11], { track });
  specialist(state, 'railgun', 7, 1);
  step(state, 1);
  const { damage } = figuresOf(state, 'railgun');
  expect(wounds(state)).toEqual([damage, damage, damage, 0]);
});

test.each([
  ['tank', 0],
  ['curfew', 1],
])('a Headhunter that leaves a %s under a quarter of its health leaves %i alive', (kind, alive) => {
  const state = facing(kind, [5]);
  state.data.enemies[0].health = 2600;
  specialist(state, 'headhunter', 5, 3);
  step(state, 30);
  expect(state.data.enemies).toHaveLength(alive);
});

test('a Gatling spins up to triple damage on one enemy, and starts again on the next', () => {
  const state = facing('drone', [5, 4.5], noArmor);
  const { damage } = figuresOf(state, 'gatling');
  const nextShot = () => {
    stepUntil(state, () => state.data.shots.at(-1)?.firedTick === state.data.tick);
    const shot = state.data.shots.at(-1);
    step(state, 1);
    return shot.damage;
  };
  specialist(state, 'gatling', 5, 2);
  state.apply({ type: 'target', targeting: 'first', x: 5, y: 2 });
  const shots = Array.from({ length: 30 }, nextShot);
  expect([shots[0], shots[25], shots[29]]).toEqual([damage, 3 * damage, 3 * damage]);
  state.apply({ type: 'target', targeting: 'last', x: 5, y: 2 });
  expect(nextShot()).toBe(damage);
});

test('fire ignores armour and stops healing, and outlasts the tower that lit it', () => {
  const state = facing('mutant', [5], { tuning: { enemies: { mutant: { armor: 500 } } } });
  specialist(state, 'scorcher', 5, 2);
  untilHurt(state);
  state.apply({ type: 'sell', x: 5, y: 2 });
  step(state, 30);
  const [before] = wounds(state);
  step(state, 120);
  expect(wounds(state)[0] - before).toBeCloseTo(2 * state.setup.tuning.mission.burnPerSecond);
  step(state, 300);
  expect(wounds(state)).toEqual([0]);
});

test('Brittle strips armour and does not slow', () => {
  const state = facing('tank', [5]);
  specialist(state, 'brittle', 5, 2);
  step(state, 1);
  build(state, 'blaster', 6, 2);
  step(state, 20);
  expect([state.data.towers[1].damage, state.data.enemies[0].slow]).toEqual([14, 0]);
});

test('Cryo freezes, but never a boss', () => {
  const speeds = ['tank', 'curfew'].map((kind) => {
    const state = facing(kind, [5]);
    specialist(state, 'cryo', 5, 2);
    step(state, 2);
    return state.data.enemies[0].cellsPerTick > 0;
  });
  expect(speeds).toEqual([false, true]);
});

test('a Repulsor throws an enemy back', () => {
  const state = facing('cruiser', [4], { tuning: { enemies: { cruiser: { cellsPerSecond: 2 } } } });
  specialist(state, 'repulsor', 5, 2);
  let before;
  stepUntil(state, () => wounds(state)[0] > 0 || ((before = state.data.enemies[0].distance), false));
  expect(before - state.data.enemies[0].distance).toBeCloseTo(1.6 - 2 / 60);
});

test('no number of towers holds an enemy for ever', () => {
  const state = newMission({
    tuning: { enemies: { drone: { health: 1e6, armor: 10_000, cellsPerSecond: 0.5 } }, leastHitShare: 0 },
  });
  for (let x = 4; x < 10; x++)
    for (const [row, kind] of ['repulsor', 'cryo'].entries()) specialist(state, kind, x, 2 + row);
  startWave(state);
  stepUntil(state, () => !state.waveActive);
  expect(state.data.lives).toBe(99);
});

test('a Capacitor waits for the player, stuns all in range, and charges only during a wave', () => {
  const state = facing('tank', [3, 5, 12], { waves: [wave(group(3, 'tank')), wave(group(1, 'tank'))] });
  const fire = () => state.apply({ type: 'discharge', x: 5, y: 2 });
  specialist(state, 'capacitor', 5, 2);
  // It starts empty, so it cannot be built, fired and sold for nothing.
  expect(fire()).toBe('coolingDown');
  step(state, 660);
  expect(wounds(state)).toEqual([0, 0, 0]);
  expect([fire(), fire()]).toEqual([undefined, 'coolingDown']);
  step(state, 1);
  const hit = figuresOf(state, 'capacitor').damage - 16;
  expect(wounds(state)).toEqual([hit, hit, 0]);
  expect(state.data.enemies.map(({ cellsPerTick }) => cellsPerTick > 0)).toEqual([false, false, true]);
  state.data.enemies.length = 0;
  step(state, 3000);
  startWave(state);
  expect(fire()).toBe('coolingDown');
});

test.each([
  ['spotter', 'headhunter', 1.5 * 1.3],
  ['brittle', 'gatling', 1.5],
  ['cryo', 'mortar', 2],
  ['scorcher', 'arc', 1.6],
])('after a %s, a %s does %d times its damage, and says so', (first, second, factor) => {
  const state = facing('drone', [5]);
  specialist(state, first, 5, 2);
  untilHurt(state);
  specialist(state, second, 6, 2);
  stepUntil(state, () => state.data.towers[1].damage > 0);
  expect(state.data.towers[1].damage).toBeCloseTo(factor * figuresOf(state, second).damage);
  expect(eventsOf(state, 'combo')).toMatchObject([{ kind: second }]);
});

test.each(SPECIALIST_LOOKS.filter((kind) => kind !== 'capacitor'))(
  'the %s tower of 0.42 s that has idled for 30 s fires 100 times in 42 s, and never early',
  (kind) => {
    const tiers = [{ ...figuresOf(newMission(), kind), reloadSeconds: 0.42, damage: 1 }];
    const state = facing('drone', [15], { tuning: { towers: { [kind]: { tiers } } } });
    const standAt = (distance, ticks) => {
      for (let tick = 0; tick < ticks; tick++) {
        lineUp(state, distance);
        state.step();
      }
      return ticksOf(state, 'fired');
    };
    specialist(state, kind, 5, 2);
    standAt(5, 30);
    expect(standAt(15, 30 * 60)).toEqual([]);
    const shots = standAt(5, 42 * 60);
    expect(Math.abs(shots.length - 100)).toBeLessThanOrEqual(1);
    expect(Math.min(...shots.slice(1).map((tick, index) => tick - shots[index]))).toBeGreaterThanOrEqual(
      0.42 * 60 - 1,
    );
  },
);

test('no sequence of building, specialising and selling makes money, on any plot, in a wave or before it', () => {
  const order = fc.record({
    type: fc.constantFrom('specialist', 'specialist', 'sell', 'upgrade', 'specialise'),
    kind: fc.constantFrom(...SPECIALIST_LOOKS),
    x: fc.integer({ min: 2, max: 4 }),
    ticks: fc.nat(1),
  });
  fc.assert(
    fc.property(fc.array(order, { maxLength: 30, size: 'max' }), fc.boolean(), (orders, inWave) => {
      const state = inWave ? facing('drone', [15]) : newMission();
      for (const { type, kind, x, ticks } of orders) {
        if (type === 'specialist') specialist(state, kind, x, 2);
        else state.apply({ type, kind, x, y: 2 });
        step(state, ticks);
      }
      for (const x of [2, 3, 4]) state.apply({ type: 'sell', x, y: 2 });
      expect(state.data.towers).toEqual([]);
      expect(state.data.credits).toBeLessThanOrEqual(100_000);
      if (!inWave) expect(state.data.credits).toBe(100_000);
    }),
    { numRuns: 30 },
  );
});

test('a Carrier that fire and two rails could each kill on one tick pays once, and bursts once', () => {
  const state = facing('carrier', [5, 19]);
  specialist(state, 'scorcher', 5, 2);
  // Fire hurts on every thirtieth tick.
  stepUntil(state, () => state.data.tick === 59);
  for (const x of [4, 7]) specialist(state, 'railgun', x, 2);
  const { credits } = state.data;
  state.data.enemies[0].health = 1;
  state.drainEvents();
  state.step();
  const events = state.drainEvents().map(({ event }) => event);
  const killed = events.filter(({ type }) => type === 'killed');
  expect(killed.filter(({ kind }) => kind === 'carrier')).toHaveLength(1);
  expect(killed.length - 1 + state.data.enemies.length).toBe(5 + 1);
  expect(state.data.credits - credits).toBe(12 + 4 * (killed.length - 1));
});

test('under Ice of both tiers and Cryo only the strongest slow counts, and speed recovers beyond them', () => {
  const state = facing('curfew', [5]);
  const speedAt = (distance) => {
    lineUp(state, distance);
    step(state, 1);
    return state.data.enemies[0].cellsPerTick / (0.1 / 60);
  };
  for (const x of [4, 6]) specialist(state, 'cryo', x, 2);
  const speeds = [speedAt(5)];
  for (const [x, y, tier] of [
    [5, 2, 0],
    [5, 3, 1],
    [4, 3, 0],
  ])
    build(state, 'ice', x, y, tier);
  expect([...speeds, speedAt(5), speedAt(12)]).toEqual([0.7, 0.57, 1].map((share) => expect.closeTo(share)));
});

test.each(['railgun', 'headhunter', 'mortar'])(
  'three %s towers facing three enemies that each die to one plain hit kill all three',
  (kind) => {
    const state = facing('drone', [6, 10, 14], { tuning: { enemies: { drone: { health: 100 } } } });
    for (const x of [9, 10, 11]) specialist(state, kind, x, 4);
    // Less than any of their reloads.
    step(state, 120);
    expect(state.data.kills).toBe(3);
  },
);
