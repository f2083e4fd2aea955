import { atNight, FORK, line, secondsOf, send, stepTo, switchOff, switchOn } from '../wiredTown';

const roadsOf = ({ data }) => data.shadows.map(({ road }) => road);

describe('at a fork', () => {
  /** Socket 0 lights the start of road 1 only, and socket 1 the start of road 2 only. */
  const town = { ...FORK, sockets: line([6, 1], [3, -2], [15, 1], [17, 1], [25, 1], [27, 1]) };

  function roadTaken(options) {
    const state = atNight({ town, shadows: [[0, 'walker']], ...options });
    stepTo(state, 4.5);
    return roadsOf(state)[0];
  }

  test('a shadow takes the darker road, and the first if both are dark or alike', () => {
    expect([
      roadTaken({}),
      roadTaken({ standing: { 0: 'lamp' }, on: [0] }),
      roadTaken({ standing: { 1: 'lamp' }, on: [0] }),
      roadTaken({ standing: { 0: 'lamp', 1: 'lamp' }, on: [0] }),
      roadTaken({ standing: { 0: 'lamp', 1: 'lamp' }, on: [0], slots: 5 }),
    ]).toEqual([1, 2, 1, 1, 2]);
  });

  test('it does not see light that is more than three paces on', () => {
    expect(roadTaken({ standing: { 2: 'lamp' }, on: [1] })).toBe(1);
  });

  test('each shadow chooses as it gets there, and never turns back', () => {
    const state = atNight({
      town,
      standing: { 0: 'lamp' },
      on: [0],
      shadows: [
        [0, 'walker'],
        [2, 'walker'],
      ],
    });
    stepTo(state, 5);
    switchOff(state, 0);
    stepTo(state, 7);
    expect(roadsOf(state)).toEqual([2, 1]);
    // The ways are 4 + 24 + 2 and 4 + 40 + 2 paces long.
    stepTo(state, 50);
    expect(secondsOf(state, 'absorbed')).toEqual([32, 46]);
  });

  test('Flash reaches a shadow by the way that it has left to go, and clears every road', () => {
    const edit = ({ tuning }) => (tuning.flash = { shadows: 100, pacesPerSecond: 10, chargeAtDusk: 1 });
    const state = atNight({
      town,
      edit,
      shadows: [
        [0, 'walker', 2],
        [0, 'walker', 1],
      ],
    });
    stepTo(state, 4);
    send(state, { type: 'flash' });
    stepTo(state, 10);
    // They have 22 and 38 paces left, and close on the wavefront at 11 a second.
    expect(secondsOf(state, 'burned')).toEqual([6, 7.5]);
  });
});

describe('the tide', () => {
  const tidal = { town: { ...FORK, tidalRoad: 1 }, tides: [{ seconds: 10, untilSeconds: 20 }] };

  test('drowns all that is on its road as it rises, which neither counts as burned nor fills Flash', () => {
    const state = atNight({
      ...tidal,
      shadows: [
        [0, 'walker'],
        [0, 'walker', 2],
        [1, 'giant'],
      ],
    });
    stepTo(state, 11);
    expect([secondsOf(state, 'drowned'), roadsOf(state)]).toEqual([[10, 10], [2]]);
    expect(state.summary()).toMatchObject({ burned: 0, flashCharge: 0, districts: 4 });
  });

  test('turns shadows onto the dry road however bright that is, until it falls', () => {
    const town = { ...tidal.town, sockets: line([3, -2], [7, 1], [15, 1], [17, 1], [25, 1], [27, 1]) };
    const state = atNight({
      ...tidal,
      town,
      standing: { 0: 'lamp' },
      shadows: [
        [15.5, 'walker'],
        [16.5, 'walker'],
      ],
    });
    switchOn(state, 0);
    stepTo(state, 22);
    expect(roadsOf(state)).toEqual([2, 1]);
  });

  test('covers a town’s only road too, but does not reach a moth', () => {
    const state = atNight({
      ...tidal,
      town: { tidalRoad: 0 },
      shadows: [
        [0, 'walker'],
        [0, 'moth'],
      ],
    });
    stepTo(state, 11);
    expect(state.data.shadows).toMatchObject([{ kind: 'moth' }]);
  });
});
