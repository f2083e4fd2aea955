import { BASE_LOOKS } from '../../../../src/games/neon/rules/tuning';
import {
  build,
  group,
  lineUp,
  newGame,
  parked,
  startWave,
  step,
  stepUntil,
  ticksOf,
  wave,
  wounds,
} from '../play';

function facing(count, kind, health, ...distances) {
  const state = newGame([wave(group(count, kind))], parked(kind, health));
  startWave(state);
  lineUp(state, ...distances);
  return state;
}

const firstHit = (state) => stepUntil(state, () => wounds(state).some(Boolean));

test('a Blaster deals 14 to one enemy, after the 1/14 s that its bolt takes over a cell', () => {
  const state = facing(2, 'drone', 1000, 5, 5.5);
  build(state, 'blaster', 5, 1);
  firstHit(state);
  expect([state.data.tick, wounds(state)]).toEqual([1 + Math.ceil(60 / 14), [14, 0]]);
});

test('Rapid Fire shoots 8 times a second, though 0.125 s is not a whole number of ticks', () => {
  const state = facing(1, 'drone', 100_000, 5);
  build(state, 'rapid', 5, 1);
  step(state, 600);
  expect(Math.abs(ticksOf(state, 'fired').length - 80)).toBeLessThanOrEqual(1);
});

test('a tower that has idled for 30 s does not open with a burst', () => {
  const state = newGame([wave(group(1, 'drone'))], parked('drone', 100_000));
  build(state, 'blaster', 0, 1);
  step(state, 1800);
  startWave(state);
  step(state, 200);
  const ticks = ticksOf(state, 'fired');
  expect(ticks.slice(1).map((tick, index) => tick - ticks[index])).toEqual([36, 36, 36, 36, 36]);
});

test.each([
  ['sniper', 90, 'ignores it'],
  ['cannon', 42 - 16, 'loses 16'],
  ['blaster', 14 * 0.2, 'keeps a fifth'],
])("against a Tank's armour, %s deals %d: it %s", (kind, damage) => {
  const state = facing(1, 'tank', 1000, 5);
  build(state, kind, 5, 1);
  firstHit(state);
  expect(wounds(state)[0]).toBeCloseTo(damage);
});

test("a Cannon's shell hurts all within one cell of where it falls", () => {
  const state = facing(4, 'drone', 1000, 5, 4.05, 5.95, 6.05);
  build(state, 'cannon', 5, 1);
  firstHit(state);
  expect(wounds(state)).toEqual([42, 42, 42, 0]);
});

test('a Cannon leads a moving target', () => {
  const state = newGame([wave(group(1, 'speedster'))], (tuning) => (tuning.enemies.speedster.health = 1000));
  build(state, 'cannon', 6, 3);
  startWave(state);
  firstHit(state);
  expect(wounds(state)).toEqual([42]);
});

test('Shock jumps twice, up to two cells each time, and keeps three quarters at each jump', () => {
  const chain = facing(4, 'drone', 1000, 5, 6.9, 8.8, 9);
  const gap = facing(2, 'drone', 1000, 5, 7.1);
  for (const state of [chain, gap]) {
    build(state, 'shock', 5, 1);
    state.step();
  }
  expect([wounds(chain), wounds(gap)]).toEqual([
    [24, 18, 13.5, 0],
    [24, 0],
  ]);
});

test('Ice deals 3 to everything in range and slows it by 40%', () => {
  const state = newGame([wave(group(3, 'drone'))]);
  build(state, 'ice', 5, 1);
  startWave(state);
  lineUp(state, 4, 5, 9);
  step(state, 30);
  expect(wounds(state)).toEqual([3, 3, 0]);
  expect(state.data.enemies.map(({ distance }) => distance)).toEqual(
    [4.6, 5.6, 10].map((at) => expect.closeTo(at)),
  );
});

test('under five Ice towers only the strongest slow counts, and speed recovers beyond them', () => {
  const state = newGame([wave(group(1, 'drone'))], (tuning) => (tuning.enemies.drone.health = 10_000));
  [0, 2, 1, 0, 1].forEach((tier, index) => build(state, 'ice', index % 3, 1 + Math.floor(index / 3), tier));
  startWave(state);
  step(state, 30);
  const [drone] = state.data.enemies;
  expect(drone.cellsPerTick * 60).toBeCloseTo(2 * (1 - 0.46));
  stepUntil(state, () => drone.distance > 6);
  expect(drone.cellsPerTick * 60).toBeCloseTo(2);
});

test('three Snipers facing three enemies that each die to one shot kill all three', () => {
  const state = facing(3, 'drone', 50, 5, 5.1, 5.2);
  for (const y of [3, 4, 5]) build(state, 'sniper', 5, y);
  step(state, 10);
  expect(state.data.towers.map(({ kills }) => kills)).toEqual([1, 1, 1]);
});

test('several lethal hits in one tick pay once, and count only the damage that was needed', () => {
  const state = facing(2, 'drone', 10, 5, 15);
  build(state, 'blaster', 4, 1);
  build(state, 'blaster', 6, 1);
  const { credits } = state.data;
  step(state, 20);
  expect(state.data).toMatchObject({ credits: credits + 4, kills: 1, damageByKind: { blaster: 10 } });
});

test.each([
  ['nearest', 1],
  ['first', 4],
  ['last', 0],
  ['strongest', 2],
  ['weakest', 3],
])('a tower set to %s picks enemy %i', (targeting, index) => {
  const state = facing(5, 'drone', 100, 3.5, 5, 5.5, 6, 6.5);
  [100, 90, 150, 20, 80].forEach((health, at) => (state.data.enemies[at].health = health));
  build(state, 'blaster', 5, 1);
  if (targeting !== 'nearest') state.apply({ type: 'target', targeting, x: 5, y: 1 });
  expect(state.targetOf(state.data.towers[0])).toBe(state.data.enemies[index]);
});

test.each(BASE_LOOKS.flatMap((kind) => [0, 1, 2].map((tier) => [kind, tier])))(
  '%s at tier %i fires at an enemy just inside its range, and not at one just outside',
  (kind, tier) => {
    const shotsAt = (margin) => {
      const state = facing(1, 'drone', 10_000, 0);
      const range = state.setup.tuning.towers[kind].tiers[tier].rangeCells + margin;
      lineUp(state, 5 + Math.sqrt(range * range - 1));
      build(state, kind, 5, 1, tier);
      state.step();
      return ticksOf(state, 'fired').length;
    };
    expect([shotsAt(-0.01), shotsAt(0.01)]).toEqual([1, 0]);
  },
);

test.each(BASE_LOOKS)('each upgrade of %s costs no less, and raises its damage and range', (kind) => {
  const { tiers } = newGame([]).setup.tuning.towers[kind];
  for (const [before, after] of [tiers.slice(0, 2), tiers.slice(1)]) {
    expect([
      after.cost >= before.cost,
      after.damage > before.damage,
      after.rangeCells > before.rangeCells,
    ]).toEqual([true, true, true]);
  }
});

test('an upgrade shortens the reload that is running to the new one', () => {
  const state = facing(1, 'drone', 100_000, 5);
  build(state, 'shock', 5, 1);
  state.step();
  state.apply({ type: 'upgrade', x: 5, y: 1 });
  step(state, 60);
  expect(ticksOf(state, 'fired')).toEqual([1, 1 + 0.9 * 60]);
});
