import {
  atDusk,
  atNight,
  burnAt,
  chain,
  slotsOf,
  step,
  stepTo,
  stepUntil,
  switchOff,
  switchOn,
  WARM,
} from '../wiredTown';

describe('sodium light', () => {
  /** The paces that a walker covers in the second after it reaches each distance. */
  function speedsAt(options, ...distances) {
    const state = atNight({ shadows: [[0, 'walker']], slots: 12, on: [0], ...options });
    state.step();
    const [walker] = state.data.shadows;
    return distances.map((distance) => {
      stepUntil(state, () => walker.distance >= distance);
      const from = walker.distance;
      step(state, 60);
      return Math.round(100 * (walker.distance - from)) / 100;
    });
  }

  test('halves a shadow’s speed, which is back as soon as it leaves', () => {
    expect(speedsAt({ standing: { 0: 'sodium' } }, 3, 4.5, 5.8)).toEqual([1, 0.5, 1]);
  });

  test.each([
    ['sodium', 'sodium', 0.5],
    ['sodium', 'tar', 0.25],
    ['tar', 'sodium', 0.25],
  ])('of %s and %s together slows only as the stronger does', (first, second, speed) => {
    const edit = ({ town }) => (town.sockets[1] = { x: 5, y: -1 });
    expect(speedsAt({ standing: { 0: first, 1: second }, edit }, 4.5, 5.8)).toEqual([speed, 1]);
  });
});

test.each([1, 2, 3])(
  'at a brightness of %i a shadow burns just inside the pool that is drawn, and not just outside',
  (slots) => {
    const edit = ({ tuning }) => (tuning.fixtures.lamp.radius = [1.25, 2.125, 2.6]);
    const burnsAt = (gap) => {
      const state = atNight({ standing: { 0: 'lamp' }, shadows: [[0, 'walker']], slots, on: [0], edit });
      const [{ from, radius }] = state.lights[0].pools;
      // One pace from the road, those radii light this much of it each way.
      const paces = [0.75, 1.875, 2.4][slots - 1];
      expect(radius).toBeCloseTo(Math.hypot(1, paces));
      state.step();
      const [walker] = state.data.shadows;
      Object.assign(walker, { distance: from.x + paces + gap, pacesPerTick: 0 });
      state.step();
      return walker.health < walker.fullHealth;
    };
    // The road is sampled every sixteenth of a pace.
    expect([-0.07, 0.07].map(burnsAt)).toEqual([true, false]);
  },
);

describe('a lantern', () => {
  /** For how many seconds it burns once it is cut off, after so many seconds of night on so many slots. */
  function secondsOnBattery(slots, seconds) {
    const state = atNight({ standing: { 0: 'lantern' }, slots, on: [0] });
    stepTo(state, seconds);
    switchOff(state, 0);
    stepUntil(state, () => burnAt(state, 5) === 0);
    return state.data.nightTicks / 60 - seconds;
  }

  test('stores 3 s of light for each second on full power, up to 6 s, and a third of that on one slot', () => {
    expect([secondsOnBattery(3, 1), secondsOnBattery(3, 5), secondsOnBattery(1, 2)]).toEqual([3, 6, 2]);
  });

  test('starts the night empty, however long it was on at dusk', () => {
    expect(secondsOnBattery(3, 0)).toBe(0);
  });

  test('burns at full strength on its battery, while its power is used elsewhere', () => {
    const state = atNight({ standing: { 0: 'lantern', 2: 'lamp' }, slots: 3, on: [0] });
    stepTo(state, 2);
    switchOn(state, 1);
    step(state, WARM);
    expect([slotsOf(state), burnAt(state, 5), burnAt(state, 15)]).toEqual([[0, 3], 3, 3]);
  });
});

describe('a searchlight', () => {
  const options = { standing: { 2: 'searchlight' }, on: [1] };
  const damageOf = ({ data }) => data.shadows.map(({ health, fullHealth }) => fullHealth - health);

  test('holds on a shadow for as long as that is within four paces', () => {
    const state = atNight({ ...options, shadows: [[0, 'walker']] });
    stepTo(state, 11);
    expect(damageOf(state)[0]).toBeLessThan(3);
    // It is within reach from 15 − √15 to 15 + √15, and the spot takes at most 1.2 s to cross to it.
    stepTo(state, 12.5);
    const [before] = damageOf(state);
    stepTo(state, 18.5);
    expect(damageOf(state)[0] - before).toBeCloseTo(3 * 6);
    stepTo(state, 20);
    const [after] = damageOf(state);
    stepTo(state, 29);
    expect(damageOf(state)).toEqual([after]);
  });

  test('follows the strongest in reach, not the first', () => {
    const edit = ({ arrivals }) => (arrivals[1].toughness = 2);
    const state = atNight({
      ...options,
      edit,
      shadows: [
        [0, 'walker'],
        [2, 'walker'],
      ],
    });
    stepTo(state, 14);
    const before = damageOf(state);
    stepTo(state, 18);
    expect(damageOf(state)).toEqual([before[0], expect.closeTo(before[1] + 3 * 4)]);
  });

  test('does nothing without power', () => {
    const state = atNight({ ...options, on: [], shadows: [[0, 'walker']] });
    stepTo(state, 20);
    expect(damageOf(state)).toEqual([0]);
  });
});

describe('the lighthouse', () => {
  const standing = { 0: 'lamp', 2: 'lighthouse' };

  test('warms up for 5 s, and then burns the whole road', () => {
    const state = atNight({ standing });
    switchOn(state, 1);
    step(state, 299);
    expect(state.lights).toEqual([]);
    state.step();
    expect([0, 15, 29].map((distance) => burnAt(state, distance))).toEqual([1, 1, 1]);
  });

  test('takes six slots or none, so a lamp that takes three of eight puts it out', () => {
    const state = atDusk({ standing, slots: 8 });
    switchOn(state, 0, 1);
    expect(slotsOf(state)).toEqual([2, 6]);
    switchOff(state, 0);
    switchOn(state, 0);
    expect([slotsOf(state), state.summary().on]).toEqual([[3, 0], '0']);
  });

  test('cannot be lit through a cable of five', () => {
    expect(atDusk({ standing, cables: chain(12, 5, 12) }).check({ type: 'switchOn', box: 1 })).toBe(
      'noCable',
    );
  });
});
