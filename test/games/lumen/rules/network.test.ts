import {
  atDusk,
  atNight,
  burnAt,
  chain,
  litOf,
  secondsOf,
  send,
  slotsOf,
  step,
  stepTo,
  switchOff,
  switchOn,
  WARM,
} from '../wiredTown';

const THREE_LAMPS = { 0: 'lamp', 2: 'lamp', 4: 'lamp' };
/** Straight from the substation to box 0. It closes the chain into a loop, and crosses no road. */
const BACK_WAY = { to: 0, slots: 3 };

describe('power', () => {
  test('one breaker feeds all the fixtures of its box, which take turns', () => {
    const state = atDusk({ standing: { 0: 'lamp', 1: 'lamp', 2: 'lamp' }, slots: 5 });
    switchOn(state, 0);
    expect([slotsOf(state), state.data.spareSlots]).toEqual([[3, 2, 0], 0]);
  });

  test('a box gets no more than the thinnest cable on its way carries', () => {
    const state = atDusk({ standing: THREE_LAMPS, cables: chain(6, 2, 6) });
    switchOn(state, 0);
    expect([slotsOf(state), state.data.spareSlots]).toEqual([[2, 0, 0], 4]);
  });

  test('boxes behind one cable share what it carries', () => {
    const state = atDusk({ standing: THREE_LAMPS, cables: chain(12, 4, 12), slots: 9 });
    switchOn(state, 2, 1, 0);
    expect(slotsOf(state)).toEqual([3, 1, 3]);
  });

  test('the two sides of a loop add up', () => {
    const state = atDusk({ standing: { 0: 'lamp', 1: 'lamp' }, cables: [...chain(2, 2, 2), BACK_WAY] });
    switchOn(state, 0);
    expect(slotsOf(state)).toEqual([3, 2]);
  });

  test('power goes the long way round a loop, if that makes room for another box', () => {
    // Box 1 is nearest by box 2, but box 2 can be fed in full only if box 1's power comes through box 0.
    const cables = [...chain(3, 3, 3), BACK_WAY];
    const state = atDusk({ standing: THREE_LAMPS, cables });
    switchOn(state, 2, 1);
    expect(slotsOf(state)).toEqual([0, 3, 3]);
  });

  test('the newest breaker is served first, and the one left with nothing switches off', () => {
    const state = atDusk({ standing: THREE_LAMPS, slots: 4 });
    switchOn(state, 0, 1);
    expect([slotsOf(state), state.summary().on]).toEqual([[1, 3, 0], '1,0']);
    switchOn(state, 2);
    expect([slotsOf(state), state.summary().on]).toEqual([[0, 1, 3], '2,1']);
  });

  test('the power of a branch that is switched off goes back to those that are still on', () => {
    const state = atDusk({ standing: THREE_LAMPS, slots: 4 });
    switchOn(state, 0, 1);
    switchOff(state, 1);
    expect([slotsOf(state), state.data.spareSlots]).toEqual([[3, 0, 0], 1]);
  });

  test('a slot leaves at once and warms up where it goes, while one that stays keeps its warmth', () => {
    const state = atNight({ standing: THREE_LAMPS, slots: 4, on: [0] });
    switchOn(state, 1);
    step(state, WARM - 1);
    expect([burnAt(state, 5), burnAt(state, 15)]).toEqual([1, 0]);
    state.step();
    expect([burnAt(state, 5), burnAt(state, 15)]).toEqual([1, 3]);
  });

  test('switching off and straight on again costs a whole warm-up', () => {
    const state = atNight({ standing: THREE_LAMPS, on: [0] });
    switchOff(state, 0);
    switchOn(state, 0);
    step(state, WARM - 1);
    expect(litOf(state)).toEqual([0, 0, 0]);
  });

  test('a mirror takes none of its box’s power', () => {
    const state = atNight({ standing: { 0: 'mirror', 1: 'lamp' }, on: [0] });
    expect([slotsOf(state), state.lights.length]).toEqual([[0, 3], 2]);
  });
});

describe('a snuffer', () => {
  const options = { standing: THREE_LAMPS, slots: 9, on: [0, 1, 2], shadows: [[0, 'snuffer']] };

  test('cuts each cable as it passes under, and each is mended 8 s later', () => {
    const [cut, mended] = ['cut', 'mended'].map((type) => {
      const state = atNight(options);
      stepTo(state, 40);
      return secondsOf(state, type);
    });
    expect([cut, mended]).toEqual([
      [11, 21],
      [19, 29],
    ]);
  });

  test('darkens the spur beyond the cut, whose breaker can be switched on again only once it is mended', () => {
    const state = atNight(options);
    stepTo(state, 18.9);
    expect([litOf(state), state.check({ type: 'switchOn', box: 0 })]).toEqual([[0, 3, 3], 'cableDown']);
    stepTo(state, 19.1);
    expect([litOf(state), state.apply({ type: 'switchOn', box: 0 })]).toEqual([[0, 3, 3], undefined]);
  });

  test('does not dim a loop for even one tick', () => {
    const state = atNight({ ...options, cables: [...chain(12, 12, 12), { to: 0, slots: 6 }] });
    const seen = new Set();
    for (let tick = 0; tick < 30 * 60; tick++) seen.add((state.step(), litOf(state).join()));
    expect([[...seen], secondsOf(state, 'cut')]).toEqual([['3,3,3'], [11, 21]]);
  });

  test('cuts nothing if it is burned first, and nothing in an empty duct', () => {
    const weak = atNight({ ...options, edit: ({ tuning }) => (tuning.shadows.snuffer.health = 4) });
    const ducted = atNight({
      ...options,
      on: [],
      cables: [
        { to: 2, slots: 3 },
        { from: 2, to: 1, slots: 3, cost: 1 },
      ],
    });
    for (const state of [weak, ducted]) stepTo(state, 29);
    expect([secondsOf(weak, 'cut'), secondsOf(ducted, 'cut')]).toEqual([[], []]);
  });
});

describe('an overload', () => {
  const options = { standing: THREE_LAMPS, slots: 9, fuses: 2, on: [0, 1, 2] };
  const overload = { type: 'overload', box: 1 };

  test('uses a fuse, and for 2 s its own branch alone burns four times as hard as on full power', () => {
    const state = atNight({ ...options, slots: 7, on: [1, 0, 2] });
    const burns = () => [5, 15, 25].map((distance) => burnAt(state, distance));
    expect(burns()).toEqual([3, 1, 3]);
    send(state, overload);
    step(state, 119);
    expect([burns(), state.summary().fuses]).toEqual([[3, 12, 3], 1]);
  });

  test('then trips the cable that feeds it for 10 s, which darkens all that lies beyond', () => {
    const state = atNight(options);
    send(state, overload);
    step(state, 120);
    expect([litOf(state), state.summary().on]).toEqual([[0, 0, 3], '2']);
    step(state, 599);
    expect(state.check({ type: 'switchOn', box: 1 })).toBe('cableDown');
    state.step();
    expect(state.check({ type: 'switchOn', box: 1 })).toBeUndefined();
  });

  test('trips its cable even if the branch is switched off first', () => {
    const state = atNight(options);
    send(state, overload);
    switchOff(state, 1);
    stepTo(state, 5);
    expect(secondsOf(state, 'tripped')).toEqual([2]);
  });

  test('on a loop trips the side that brings most of the power, and the other side carries on', () => {
    const state = atNight({ ...options, on: [1], cables: [...chain(2, 2, 2), { to: 0, slots: 1 }] });
    send(state, overload);
    step(state, 120);
    expect([state.data.network.mendTicks.map(Boolean), litOf(state)]).toEqual([
      [false, true, false, false],
      [0, 1, 0],
    ]);
  });

  test('is not mended early by a shorter cut in the same cable', () => {
    // The trip lasts from 20 s to 30 s, and the cut from 21 s to 29 s.
    const state = atNight({ ...options, shadows: [[0, 'snuffer']] });
    stepTo(state, 18);
    send(state, overload);
    stepTo(state, 20);
    state.drainEvents();
    stepTo(state, 40);
    expect(secondsOf(state, 'mended')).toEqual([30]);
  });
});
