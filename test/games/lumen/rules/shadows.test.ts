import {
  atNight,
  burnAt,
  FORK,
  litOf,
  secondsOf,
  send,
  step,
  stepTo,
  stepUntil,
  switchOn,
} from '../wiredTown';

describe('a giant', () => {
  const options = {
    standing: { 0: 'lamp' },
    on: [0],
    shadows: [
      [0, 'giant'],
      [4, 'runner'],
    ],
  };

  test('is burned, while one that has caught it up falls in behind and is not', () => {
    const state = atNight(options);
    stepTo(state, 20);
    const [giant, runner] = state.data.shadows;
    // 1.5 paces of light take it 3 s, at 3 a second.
    expect([giant.health, runner.health]).toEqual([expect.closeTo(191, 0), 10]);
    expect(giant.distance).toBeCloseTo(10);
    expect(giant.distance - runner.distance).toBeGreaterThan(0);
    expect(giant.distance - runner.distance).toBeLessThanOrEqual(2);
  });

  test('shades nothing ahead of it, nor more than two paces behind, nor another giant', () => {
    const state = atNight({
      ...options,
      shadows: [
        [0, 'walker'],
        [1, 'giant'],
        [2, 'giant'],
        [16, 'walker'],
      ],
    });
    stepTo(state, 22);
    expect(state.data.shadows.map(({ health, fullHealth }) => fullHealth - health)).toEqual(
      [4.5, 9, 9, 4.5].map((damage) => expect.closeTo(damage, 0)),
    );
  });

  test('frees its followers when it is burned', () => {
    const state = atNight({ ...options, edit: ({ tuning }) => (tuning.shadows.giant.health = 6) });
    stepUntil(state, () => state.data.burned === 1);
    const { distance } = state.data.shadows[0];
    step(state, 60);
    expect(state.data.shadows).toMatchObject([
      { distance: expect.closeTo(distance + 2), health: expect.closeTo(7.75, 0) },
    ]);
  });

  test('is parted from its followers by light that comes on at a fork just behind it', () => {
    const state = atNight({ ...options, town: FORK, on: [], standing: { 1: 'lamp' } });
    // The giant passes the fork at 8 s, and the lamp is warm at 8.5 s.
    stepTo(state, 7.5);
    switchOn(state, 0);
    stepTo(state, 12);
    expect(state.data.shadows.map(({ road }) => road)).toEqual([1, 2]);
  });
});

describe('a moth', () => {
  const shadows = [[0, 'moth']];

  test('flies unharmed past a dim lamp to the brightest, and dies putting that out for 5 s', () => {
    const state = atNight({ standing: { 0: 'lamp', 2: 'lamp' }, slots: 5, on: [0, 1], shadows });
    stepTo(state, 12.4);
    // Socket 2 is 15.03 paces away, at 2 a second.
    expect([secondsOf(state, 'smothered'), state.data.shadows, litOf(state)]).toEqual([[7.5], [], [2, 0]]);
    stepTo(state, 12.6);
    expect([burnAt(state, 15), state.data.districts]).toEqual([3, 4]);
  });

  test('takes the nearest of equal lights, and the next moth another', () => {
    const state = atNight({
      standing: { 0: 'lamp', 1: 'lamp', 2: 'lamp' },
      slots: 9,
      on: [0, 1],
      shadows: [...shadows, ...shadows],
    });
    stepTo(state, 4);
    expect(litOf(state)).toEqual([0, 0, 3]);
  });

  test('prefers the lighthouse to any lamp, and ignores the hospital', () => {
    const state = atNight({
      standing: { 0: 'lamp', 2: 'hospital', 4: 'lighthouse' },
      slots: 12,
      on: [0, 1, 2],
      shadows: [[5, 'moth']],
    });
    stepTo(state, 19);
    expect(litOf(state)).toEqual([2, 4, 0]);
  });

  test('with nothing lit flies to the substation, and costs a district', () => {
    const state = atNight({ standing: { 0: 'lamp' }, shadows });
    stepTo(state, 20);
    expect([secondsOf(state, 'districtLost'), state.data.network.losses]).toEqual([
      [15],
      [{ cause: 'shadow', kind: 'moth' }],
    ]);
  });

  test('is killed by Flash', () => {
    const state = atNight({ shadows, edit: ({ tuning }) => (tuning.flash.chargeAtDusk = 1) });
    stepTo(state, 5);
    send(state, { type: 'flash' });
    stepTo(state, 6.1);
    expect(state.summary()).toMatchObject({ alive: 0, burned: 1 });
  });
});

describe('a splitter', () => {
  const options = { standing: { 0: 'lamp' }, on: [0], shadows: [[0, 'splitter']] };

  test('burns like any other shadow in light of less than 3 a second', () => {
    const state = atNight({ ...options, slots: 2 });
    stepTo(state, 8);
    expect(state.data.shadows).toMatchObject([{ kind: 'splitter', health: expect.closeTo(97, 0) }]);
  });

  test('in light of 3 becomes three unhurt shards of its own toughness, once, which is no kill', () => {
    const edit = ({ arrivals, tuning }) => ([arrivals[0].toughness, tuning.toughness] = [2, 3]);
    const state = atNight({ ...options, edit });
    stepUntil(state, () => state.data.shadows.length > 1);
    expect(state.data.shadows).toMatchObject(Array(3).fill({ kind: 'runner', health: 60, fullHealth: 60 }));
    expect(new Set(state.data.shadows.map(({ id }) => id)).size).toBe(3);
    stepTo(state, 8);
    expect([secondsOf(state, 'split'), state.summary()]).toMatchObject([[4.3], { alive: 3, burned: 0 }]);
  });

  test('is split by two dim lights that overlap', () => {
    const edit = ({ tuning }) => (tuning.fixtures.lamp = { ...tuning.fixtures.lamp, radius: [2, 2, 2] });
    const state = atNight({ ...options, standing: { 0: 'lamp', 1: 'lamp' }, slots: 3, edit });
    stepTo(state, 8);
    // The second lamp's light begins at 7 − √3.
    expect(secondsOf(state, 'split')).toEqual([5.3]);
  });
});
