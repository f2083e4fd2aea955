import { atDusk, atNight, secondsOf, slotsOf, stepTo, switchOff, switchOn } from '../wiredTown';

describe('the hospital', () => {
  const standing = { 2: 'hospital' };

  test('costs a district for every 10 s without power, until none is left', () => {
    const state = atNight({ standing });
    stepTo(state, 100);
    expect(secondsOf(state, 'districtLost')).toEqual([10, 20, 30, 40]);
    expect([state.summary(), state.data.network.losses[0]]).toMatchObject([
      { outcome: 'lost', districts: 0 },
      { cause: 'battery', kind: 'hospital' },
    ]);
  });

  test('gains 5 s for each second of power, once it has warmed up', () => {
    const state = atNight({ standing });
    stepTo(state, 8);
    switchOn(state, 1);
    // It has 1 s left when it is warm at 9 s, and 6 s a second later.
    stepTo(state, 10);
    switchOff(state, 1);
    stepTo(state, 20);
    expect(secondsOf(state, 'districtLost')).toEqual([expect.closeTo(16, 0)]);
  });

  test('never runs out while it has power, and gives no light', () => {
    const state = atNight({ standing, on: [1] });
    stepTo(state, 100);
    expect([state.summary(), state.lights]).toMatchObject([{ outcome: 'won', districts: 4 }, []]);
  });

  test('takes its four slots before a lamp in the same box gets any', () => {
    const state = atDusk({ standing: { 2: 'lamp', 3: 'hospital' }, slots: 5 });
    switchOn(state, 1);
    expect(slotsOf(state)).toEqual([1, 4]);
  });
});

describe('the ferry', () => {
  const crossings = [
    { seconds: 10, untilSeconds: 30 },
    { seconds: 40, untilSeconds: 60 },
  ];
  const options = { standing: { 0: 'marker', 2: 'marker' }, ferry: { legSeconds: 3, crossings } };

  test('with every marker lit is home 3 s a marker after it sets out', () => {
    const state = atNight({ ...options, on: [0, 1] });
    stepTo(state, 70);
    expect([secondsOf(state, 'ferryHome'), state.data.districts]).toEqual([[16, 46], 4]);
  });

  test('waits for each marker in turn, and keeps the way that it has made', () => {
    const state = atNight({ ...options, slots: 2, on: [1] });
    stepTo(state, 14);
    switchOn(state, 0);
    stepTo(state, 20);
    switchOn(state, 1);
    stepTo(state, 30);
    // It sails from 15 s to 18 s, and from 21 s to 24 s.
    expect(secondsOf(state, 'ferryHome')).toEqual([24]);
  });

  test('costs a district if it is late, and its next crossing starts from the first marker', () => {
    const state = atNight({ ...options, slots: 2, on: [0] });
    stepTo(state, 35);
    switchOn(state, 1);
    stepTo(state, 70);
    expect([secondsOf(state, 'districtLost'), state.data.network.losses]).toEqual([
      [30, 60],
      [{ cause: 'ferry' }, { cause: 'ferry' }],
    ]);
  });

  test('with the hospital and a shadow on the tick of dawn takes the last district once: one defeat, and no win', () => {
    const state = atNight({
      standing: { 0: 'marker', 2: 'hospital' },
      ferry: { legSeconds: 3, crossings: [{ seconds: 0, untilSeconds: 10 }] },
      shadows: [[0, 'runner']],
      dawnSeconds: 10,
      edit: ({ tuning }) => {
        tuning.districts = 1;
        tuning.shadows.runner.pacesPerSecond = 3.001;
      },
    });
    stepTo(state, 20);
    expect([
      state.data.districts,
      state
        .drainEvents()
        .slice(1)
        .map(({ event }) => event.type),
    ]).toEqual([0, ['districtLost', 'absorbed', 'lost']]);
  });
});
