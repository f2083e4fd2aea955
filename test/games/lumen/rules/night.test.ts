import { setupOf } from '../../../levels';
import { lumenRules } from '../../../../src/games/lumen/headless';
import { LumenState } from '../../../../src/games/lumen/rules/LumenState';
import { forRandomPlay } from '../../randomPlay';
import { anyCommand } from '../commands';
import { litStretches, newNight, power, step, stepUntil, ticksOf } from '../play';

const WARM = 90;

test('the night waits for the first light, and a fixture with no slot stands dark', () => {
  const state = newNight(['lamp'], [[0, 'walker']]);
  step(state, 600);
  expect([state.data.nightTicks, state.data.shadows, state.lights]).toEqual([0, [], []]);
});

test("more slots make a lamp's pool wider, up to three", () => {
  const state = newNight(['lamp']);
  const widen = () => (power(state, 0), step(state, WARM), litStretches(state));
  // One pace from the road, radii of 1.35, 1.65 and 1.9 reach 0.9, 1.3 and 1.6 along it.
  expect([widen(), widen(), widen()]).toEqual([[[9.1, 10.9]], [[8.7, 11.3]], [[8.4, 11.6]]]);
  expect(power(state, 0)).toBe('full');
});

test('a moved slot leaves at once, and gives nothing for 1.5 s', () => {
  const state = newNight(['lamp', 'lamp']);
  power(state, 0);
  step(state, WARM);
  state.apply({ type: 'power', from: 0, to: 1 });
  step(state, WARM - 1);
  expect(state.lights).toEqual([]);
  state.step();
  expect(litStretches(state)).toEqual([[11.1, 12.9]]);
});

test('a moved fixture keeps its slots, and is dark for 4 s', () => {
  const state = newNight(['lamp']);
  power(state, 0);
  step(state, WARM);
  state.apply({ type: 'move', from: 0, to: 2 });
  step(state, 239);
  expect(state.lights).toEqual([]);
  state.step();
  expect(litStretches(state)).toEqual([[19.1, 20.9]]);
});

test('a prism lights three spots, and a beacon a longer stretch than a lamp', () => {
  const [prism, beacon] = ['prism', 'beacon'].map((kind) => {
    const state = newNight([kind]);
    power(state, 0);
    step(state, WARM);
    return litStretches(state);
  });
  expect(prism).toEqual([
    [7.4, 8.6],
    [9.4, 10.6],
    [11.4, 12.6],
  ]);
  expect([beacon.length, beacon[0][1] - beacon[0][0] > 1.8]).toEqual([1, true]);
});

test("a mirror takes no power, and throws a lit neighbour's light beyond that neighbour's reach", () => {
  const state = newNight(['lamp', 'mirror', 'mirror']);
  expect(power(state, 1)).toBe('takesNoPower');
  power(state, 0);
  step(state, WARM);
  const [, thrown, ...rest] = litStretches(state);
  expect([thrown[0] > 11.6, thrown[1] - thrown[0], rest]).toEqual([true, expect.closeTo(1.5, 0), []]);
});

test('a hulk loses 0.9 a second in one slot, and after a second of dark regains 5% a second', () => {
  const state = newNight(['lamp'], [[0, 'hulk']]);
  power(state, 0);
  stepUntil(state, () => state.data.shadows[0]?.distance > 10.95);
  const [hulk] = state.data.shadows;
  const burnt = 19 - (0.9 * 1.875) / 0.6;
  expect(hulk.health).toBeCloseTo(burnt, 0);
  const { health } = hulk;
  stepUntil(state, () => state.data.tick === hulk.litTick + 60);
  expect(hulk.health).toBe(health);
  step(state, 120);
  expect(hulk.health - health).toBeCloseTo(1.9);
});

test('a pack costs one district, four lost end the night, and a late arrival cannot take a fifth', () => {
  const state = newNight(
    ['lamp'],
    [0, 1, 2, 10, 20, 30, 30].map((seconds) => [seconds, 'hulk']),
  );
  power(state, 0);
  step(state, 56 * 60);
  expect(state.data.districts).toBe(3);
  step(state, 6000);
  expect([state.data.outcome, state.data.districts, ticksOf(state, 'lost').length]).toEqual(['lost', 0, 1]);
});

test('dawn wins after five minutes, with shadows still on the road', () => {
  const state = newNight(['lamp'], [[290, 'hulk']]);
  power(state, 0);
  step(state, 20_000);
  expect(state.summary()).toMatchObject({ outcome: 'won', tick: 18_000, districts: 4, alive: 1 });
});

test('burning fills Flash, which clears the road from the substation up and does not refill itself', () => {
  const state = newNight(
    ['lamp'],
    [
      [0, 'hulk'],
      [0, 'wisp'],
      [0, 'wisp'],
      [10, 'hulk'],
    ],
    ({ tuning }) => (tuning.flash.shadows = 1.9),
  );
  power(state, 0, 3);
  expect(state.apply({ type: 'flash' })).toBe('notCharged');
  step(state, 12 * 60);
  expect([state.data.burned, state.apply({ type: 'flash' })]).toEqual([2, undefined]);
  state.drainEvents();
  step(state, 90);
  const burned = state.drainEvents().filter(({ event }) => event.type === 'burned');
  expect([burned[0].tick < burned[1].tick, burned[0].event.at.x > burned[1].event.at.x]).toEqual([
    true,
    true,
  ]);
  expect([state.data.shadows, state.data.flashCharge < 0.05]).toEqual([[], true]);
});

test('on the real road the fastest shadow is in sight for longer than a warm-up before any lamp could reach it', () => {
  const { optics, setup } = new LumenState(setupOf('lumen', 1, 1));
  const firstLit = setup.town.sockets.map(
    (_, socket) => optics.own({ kind: 'lamp', socket, lit: 3 }).burn.findIndex(Boolean) / 16,
  );
  expect([firstLit.length, Math.min(...firstLit) / setup.tuning.shadows.wisp.pacesPerSecond > 1.5]).toEqual([
    10,
    true,
  ]);
});

test('the seed varies the packs, and a later night is tougher', () => {
  expect(setupOf('lumen', 1, 2).arrivals).not.toEqual(setupOf('lumen', 1, 1).arrivals);
  expect(setupOf('lumen', 2, 1).tuning.toughness).toBeGreaterThan(setupOf('lumen', 1, 1).tuning.toughness);
});

test.each(['original', 'campaign'])(
  'under random commands no slot or fixture is lost or copied on the %s nights',
  (pack) => {
    forRandomPlay(
      { ...lumenRules, levels: lumenRules.levels.filter((level) => level.pack === pack) },
      anyCommand,
      {
        each: ({ state: { data, setup } }) => {
          const given = [...(setup.town.wiring?.standing ?? []), ...setup.gifts.slice(0, data.giftsGiven)];
          const slots = given.filter(({ kind }) => kind === 'slot').length;
          expect(data.fixtures.reduce((sum, fixture) => sum + fixture.slots.length, data.spareSlots)).toBe(
            setup.supply?.slots ?? slots,
          );
          expect(new Set(data.fixtures.map(({ socket }) => socket)).size + data.crate.length).toBe(
            given.length - slots,
          );
        },
      },
    );
  },
);

test('a moved mirror is dark for 4 s too', () => {
  const state = newNight(['mirror', 'lamp', 'lamp']);
  power(state, 2);
  step(state, WARM);
  state.apply({ type: 'move', from: 0, to: 3 });
  step(state, 239);
  expect(state.lights).toHaveLength(1);
  state.step();
  expect(state.lights).toHaveLength(2);
});
