import fc from 'fast-check';
import {
  branch,
  build,
  detour,
  facing,
  group,
  newMission,
  specialist,
  startWave,
  step,
  stepUntil,
  ticksOf,
  wave,
  wounds,
} from './play';

const switchAt = (state, x = 4, y = 1) => state.apply({ type: 'switch', x, y });
const forked = { track: { branches: [detour('junction')] } };

test('a junction turns those that have not reached it, and no others', () => {
  const state = facing('drone', [3.5, 4.5], {
    ...forked,
    tuning: { enemies: { drone: { cellsPerSecond: 1 } } },
  });
  switchAt(state);
  step(state, 120);
  expect(state.data.enemies.map(({ y }) => y)).toEqual([0, 1]);
});

test('it has a cooldown during a wave, and none between waves', () => {
  const state = newMission(forked);
  expect([switchAt(state), switchAt(state), switchAt(state, 5)]).toEqual([
    undefined,
    undefined,
    'noJunction',
  ]);
  startWave(state);
  switchAt(state);
  step(state, 179);
  expect(switchAt(state)).toBe('coolingDown');
  step(state, 1);
  expect(switchAt(state)).toBeUndefined();
});

test('however junctions are switched, no enemy jumps, and a loop is one lap', () => {
  const track = { branches: [detour('junction'), branch('junction', [14, 1], [14, 0], [10, 0], [10, 1])] };
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.constantFrom(4, 14), fc.integer({ min: 1, max: 90 })), { maxLength: 20 }),
      (moves) => {
        const tuning = { mission: { junctions: { cooldownSeconds: 0 } } };
        const state = newMission({ track, tuning, waves: [wave(group(3, 'speedster', 0.5))] });
        let longestStep = 0;
        startWave(state);
        for (const [x, ticks] of [...moves, [4, 700]]) {
          switchAt(state, x);
          for (let tick = 0; tick < ticks; tick++) {
            const before = state.data.enemies.map((enemy) => [enemy, enemy.x, enemy.y]);
            step(state, 1);
            for (const [enemy, x, y] of before)
              longestStep = Math.max(longestStep, Math.hypot(enemy.x - x, enemy.y - y));
          }
        }
        expect(longestStep).toBeLessThan(3.6 / 60 + 1e-9);
        expect([state.data.outcome, state.data.lives]).toEqual(['won', 97]);
      },
    ),
    { numRuns: 25 },
  );
});

test('“First” means least way left to go, whichever gate it came by', () => {
  const track = { branches: [branch('entrance', [5, 0], [6, 0], [6, 1])] };
  const state = facing('drone', [5, 1.5], {
    track,
    waves: [wave(group(1, 'drone'), { ...group(1, 'drone'), gate: 1 })],
  });
  build(state, 'blaster', 5, 2);
  state.apply({ type: 'target', targeting: 'first', x: 5, y: 2 });
  expect(state.targetOf(state.data.towers[0])).toMatchObject({ x: 6, distance: expect.closeTo(1.5) });
});

test('“First” passes over one that has walked further and is nearer the core, if its detour leaves it more to go', () => {
  const state = facing('drone', [4.5, 3.5], forked);
  switchAt(state);
  const [straight, turned] = state.data.enemies;
  // Of 20 cells and of 22, so 15.5 are left and 16.
  turned.distance = 6;
  build(state, 'sniper', 5, 3);
  state.apply({ type: 'target', targeting: 'first', x: 5, y: 3 });
  step(state, 1);
  expect([turned.x > straight.x, state.targetOf(state.data.towers[0])]).toEqual([true, straight]);
});

test('“First” compares a flier’s way left through the air with a walker’s on the road', () => {
  // The flyway is 2 × √125 = 22.36 cells long, and the walker has 15 of its 20 left.
  const firstAt = (flown) => {
    const state = facing('drone', [5, flown], {
      track: { flyway: [[10, 6]] },
      waves: [wave(group(1, 'drone'), group(1, 'glider'))],
    });
    build(state, 'sniper', 5, 3);
    state.apply({ type: 'target', targeting: 'first', x: 5, y: 3 });
    return state.targetOf(state.data.towers[0]).kind;
  };
  expect([7.2, 7.5].map(firstAt)).toEqual(['drone', 'glider']);
});

test('roads that cross do not join', () => {
  const track = {
    plots: { 2: '.'.repeat(21) },
    branches: [branch('entrance', [3, 2], [3, 0], [9, 0], [9, 1])],
  };
  const state = facing('drone', [5], { track, waves: [wave({ ...group(1, 'drone'), gate: 1 })] });
  expect(state.data.enemies[0]).toMatchObject({ x: expect.closeTo(6), y: 0 });
});

test('nothing touches an enemy in a tunnel: no shot, blast, chain or frost', () => {
  const state = facing('drone', [5, 4], { track: { plots: { 1: `.....=${'.'.repeat(15)}` } } });
  for (const [index, kind] of ['blaster', 'cannon', 'shock', 'ice'].entries())
    build(state, kind, 4 + index, 2);
  specialist(state, 'railgun', 4, 3);
  step(state, 120);
  expect([wounds(state)[0], state.data.enemies[0].slow]).toEqual([0, 0]);
  expect(wounds(state)[1]).toBeGreaterThan(0);
});

test('a raised plot reaches 30% further', () => {
  const reaches = (gap) => {
    const state = facing('drone', [2 + Math.sqrt(gap * gap - 1)]);
    build(state, 'blaster', 2, 2);
    return state.targetOf(state.data.towers[0]) !== undefined;
  };
  expect([2.8 * 1.3 - 0.01, 2.8 * 1.3 + 0.01].map(reaches)).toEqual([true, false]);
});

test('a powered plot fires 40% more often', () => {
  const state = facing('drone', [1]);
  build(state, 'blaster', 3, 2);
  step(state, 30 * 60);
  expect(Math.abs(ticksOf(state, 'fired').length - (30 / 0.6) * 1.4)).toBeLessThanOrEqual(1);
});

test('a flier follows the flyway, and the leak says so', () => {
  const state = newMission({ track: { flyway: [[10, 6]] }, waves: [wave(group(2, 'glider'))] });
  startWave(state);
  stepUntil(state, () => state.data.enemies[0].x >= 10);
  expect(state.data.enemies[0].y).toBeCloseTo(6, 1);
  stepUntil(state, () => !state.waveActive);
  expect(state.data.mission.leaks).toEqual([{ kind: 'glider', way: -1, wave: 1, count: 2 }]);
});

test('a mission may limit its towers, or allow work only between waves', () => {
  const state = newMission({ tuning: { mission: { maxTowers: 2, buildsInWaves: false } } });
  build(state, 'blaster', 5, 2);
  startWave(state);
  expect([
    build(state, 'ice', 6, 2),
    ...['upgrade', 'sell'].map((type) => state.apply({ type, x: 5, y: 2 })),
  ]).toEqual(Array(3).fill('duringWave'));
  const capped = newMission({ tuning: { mission: { maxTowers: 1 } } });
  expect([5, 6].map((x) => build(capped, 'blaster', x, 2))).toEqual([undefined, 'tooManyTowers']);
});
