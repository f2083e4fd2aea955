import { facing, playCard, rooted, step, stepUntil, ticksOf, unarmed, wounds } from '../play';

const fromTower = ({ x, y }) => Math.hypot(x, y);

test('the blades swing 0.7 times a second and the ballista looses 1.2, each on its own timer', () => {
  const count = (type) => {
    const state = facing(
      [['raider', 1.3, 0]],
      (setup) => (unarmed(setup), (setup.tuning.enemies.raider.damage = 0)),
    );
    step(state, 6000);
    return ticksOf(state, type).length;
  };
  expect(Math.abs(count('swung') - 70)).toBeLessThanOrEqual(1);
  expect(Math.abs(count('loosed') - 120)).toBeLessThanOrEqual(1);
});

test('a change of rate affects the timer that is already running', () => {
  const state = facing(
    [['raider', 4, 0]],
    (setup) => (rooted(setup), (setup.tuning.stats.rangedRate.base = 0.6)),
  );
  step(state, 50);
  playCard(state, 'quickDraw');
  step(state, 40);
  // Half charged at 0.6 a second, and the other half at 1.2 takes 25 ticks, not 50.
  const [first, second] = ticksOf(state, 'loosed');
  expect(Math.abs(second - first - 75)).toBeLessThanOrEqual(1);
});

test('an arrow and a bolt each deal their damage exactly once', () => {
  const state = facing([['archer', 4.2, 0]], ({ tuning }) => (tuning.stats.rangedRate.base = 0));
  step(state, 2.8 * 60 + 100);
  expect([wounds(state), state.data.health, state.data.arrows, state.data.bolts]).toEqual([[9], 198, [], []]);
});

test('an archer stops at its distance, and within bowshot even if told to stand further off', () => {
  const stopsAt = (standOff) => {
    const state = facing([['archer', 7.5, 0]], ({ tuning }) => (tuning.enemies.archer.standOff = standOff));
    step(state, 400);
    expect(wounds(state)[0]).toBeGreaterThan(0);
    return fromTower(state.data.enemies[0]);
  };
  expect([stopsAt(3), stopsAt(20)]).toEqual([expect.closeTo(1 + 3 + 0.28), expect.closeTo(5.5 - 0.5 + 0.28)]);
});

test('a raider winds up for 1.3 s before each blow of 2, and a stun breaks the wind-up off', () => {
  const state = facing([['raider', 1.3, 0]], unarmed);
  step(state, 75);
  expect(state.data.health).toBe(200);
  step(state, 70);
  expect(state.data.health).toBe(198);
  playCard(state, 'stun', { x: 1, y: 0 });
  step(state, 300 + 75);
  expect(state.data.health).toBe(198);
  step(state, 5);
  expect(state.data.health).toBe(196);
});

test('twenty seconds after its last arrival, a wave hits 5% harder with each second', () => {
  const state = facing([['raider', 1.3, 0]], unarmed);
  state.data.rageTick = state.data.tick;
  step(state, 600);
  expect(state.rage).toBeCloseTo(1.5);
  const blows = state.drainEvents().filter(({ event }) => event.type === 'struck');
  expect(blows.at(-1).event.damage).toBeCloseTo(2 * (1 + (0.05 * (blows.at(-1).tick - 1)) / 60));
});

test('when the last enemy dies as the keep falls, the keep is lost, once', () => {
  const state = facing(
    [['raider', 1.3, 0]],
    (setup) => (unarmed(setup), (setup.tuning.stats.thorns = { base: 1000, max: 1000 })),
  );
  state.data.health = 1;
  stepUntil(state, () => state.data.outcome !== 'playing');
  step(state, 10);
  expect([state.data.outcome, state.data.health, state.data.kills, ticksOf(state, 'lost').length]).toEqual([
    'lost',
    0,
    1,
    1,
  ]);
});

test('a brute pushes a raider aside eight times as far as it is pushed', () => {
  const state = facing(
    [
      ['brute', 5, 0],
      ['raider', 5, 0.5],
    ],
    rooted,
  );
  const [brute, raider] = state.data.enemies;
  expect([raider.y - brute.y, (raider.y - 0.5) / -brute.y]).toEqual([expect.closeTo(0.8), expect.closeTo(8)]);
});

test('in a crowd of 200, under 5% overlap a neighbour by more than a quarter of their width, and it does not jitter', () => {
  const foes = Array.from({ length: 200 }, (_, index) => {
    const [kind, radius] = [index % 10 ? 'raider' : 'brute', 3 + (index % 23) / 5];
    return [kind, radius * Math.cos(index * 2.4), radius * Math.sin(index * 2.4)];
  });
  const state = facing(foes, (setup) => (unarmed(setup), (setup.tuning.tower.health = 100_000)));
  const { enemies } = state.data;
  for (let seconds = 3; seconds <= 12; seconds += 3) {
    step(state, 180);
    const squeezed = enemies.filter((a) =>
      enemies.some((b) => a !== b && a.radius + b.radius - Math.hypot(a.x - b.x, a.y - b.y) > a.radius / 2),
    );
    expect(squeezed.length).toBeLessThan(10);
  }
  const before = enemies.map(({ dx, dy }) => ({ dx, dy }));
  state.step();
  // Jitter is a visible move one way and then the other. A fiftieth of a cell is about a pixel.
  const jittering = enemies.filter(
    ({ dx, dy }, index) => dx * before[index].dx + dy * before[index].dy < 0 && Math.hypot(dx, dy) > 0.01,
  );
  expect(jittering).toEqual([]);
});
