import fc from 'fast-check';
import { lumenRules } from '../../../../src/games/lumen/headless';
import { LumenState } from '../../../../src/games/lumen/rules/LumenState';
import { Run } from '../../../../src/sim/state/Run';
import { saved, timelineOf } from '../../../replaying';
import { anyCommand } from '../commands';
import { chain, FORK, step, wiredSetup } from '../wiredTown';

const DAWN_SECONDS = 20;
const SUBSTATION = undefined;
const ENDS = [
  [SUBSTATION, 0],
  [SUBSTATION, 1],
  [SUBSTATION, 2],
  [0, 1],
  [2, 1],
  [0, 2],
];

const anyFixture = fc.constantFrom(
  'lamp',
  'mirror',
  'sodium',
  'lantern',
  'searchlight',
  'hospital',
  'lighthouse',
);
const anyShadow = fc.constantFrom('walker', 'runner', 'giant', 'snuffer', 'moth', 'splitter');
const anyCable = fc
  .tuple(fc.constantFrom(...ENDS), fc.integer({ min: 1, max: 7 }), fc.constantFrom(0, 0, 1))
  .map(([[from, to], slots, cost]) => ({
    ...(from !== SUBSTATION && { from }),
    to,
    slots,
    ...(cost && { cost }),
  }));

/** A forked town with a tide and a ferry, any wiring and any of the pieces. Its shadows are quick, so much happens in 20 s. */
const anySetup = fc
  .record({
    standing: fc.record({ 0: anyFixture, 2: anyFixture, 4: anyFixture, 5: fc.constant('marker') }),
    crate: fc.array(anyFixture, { maxLength: 3 }),
    cables: fc
      .tuple(
        fc.array(fc.integer({ min: 1, max: 7 }), { minLength: 3, maxLength: 3 }),
        fc.array(anyCable, { maxLength: 4 }),
      )
      .map(([slots, more]) => [...more, ...chain(...slots)]),
    slots: fc.integer({ min: 2, max: 12 }),
    shadows: fc
      .array(anyShadow, { minLength: 6, maxLength: 12 })
      .map((kinds) => kinds.map((kind, index) => [index, kind])),
  })
  .map((options) =>
    wiredSetup({
      ...options,
      spareCable: 2,
      fuses: 3,
      dawnSeconds: DAWN_SECONDS,
      town: { ...FORK, tidalRoad: 1 },
      tides: [{ seconds: 9, untilSeconds: 11 }],
      ferry: { legSeconds: 2, crossings: [{ seconds: 4, untilSeconds: 12 }] },
      edit: ({ tuning }) => {
        Object.assign(tuning, { graceSeconds: 1, flash: { ...tuning.flash, shadows: 1, chargeAtDusk: 0.9 } });
        for (const shadow of Object.values(tuning.shadows)) shadow.pacesPerSecond = 4 * shadow.pacesPerSecond;
      },
    }),
  );

/** Most of the commands that suit any town would be refused in this small one. */
const likelyCommand = fc.oneof(
  anyCommand,
  {
    weight: 3,
    arbitrary: fc.record({
      type: fc.constantFrom('switchOn', 'switchOn', 'switchOff', 'overload'),
      box: fc.nat(2),
    }),
  },
  fc.record({ type: fc.constantFrom('lay', 'lift'), cable: fc.nat(3) }),
  fc.constantFrom({ type: 'begin' }, { type: 'flash' }),
);
const anyScript = fc.array(fc.tuple(likelyCommand, fc.nat(30)), { minLength: 40, maxLength: 70 });

/** Plays the script, begins the night if the script did not, and plays on to dawn. `each` sees every tick's state. */
function play(setup, script, each = undefined) {
  const run = new Run(lumenRules, setup);
  run.state.keepEvents();
  for (const [command, ticks] of [...script, [{ type: 'begin' }, DAWN_SECONDS * 60]]) {
    run.send(command);
    for (let tick = 0; tick <= ticks && !run.over; tick++) {
      each?.(run.state);
      run.step();
    }
  }
  return run;
}

/** Power can be delivered just if no group of boxes takes more than the working cables into that group can carry. */
function overdrawnGroups({ data: { fixtures, network }, setup }) {
  const { boxes, cables } = setup.town.wiring;
  const working = cables.filter(
    ({ cost }, cable) => !network.mendTicks[cable] && (!cost || network.laid.includes(cable)),
  );
  return [[0], [1], [2], [0, 1], [0, 2], [1, 2], [0, 1, 2]].filter((group) => {
    const inside = fixtures.filter(({ socket }) => group.some((box) => boxes[box].sockets.includes(socket)));
    const inward = working.filter(({ from, to }) => group.includes(from) !== group.includes(to));
    return (
      inside.reduce((sum, { slots }) => sum + slots.length, 0) >
      inward.reduce((sum, { slots }) => sum + slots, 0)
    );
  });
}

test('power never exceeds the supply or any cable, and goes only to boxes that are on', () => {
  const each = (state) => {
    const { fixtures, spareSlots, network } = state.data;
    const used = fixtures.reduce((sum, { slots }) => sum + slots.length, 0);
    const fed = new Set(fixtures.filter(({ slots }) => slots.length > 0).map(({ socket }) => socket >> 1));
    if (spareSlots < 0 || used + spareSlots !== state.setup.supply.slots)
      throw new Error('The supply is overdrawn');
    if (overdrawnGroups(state).length > 0) throw new Error('A cable is overdrawn');
    if ([...fed].sort().join() !== network.on.toSorted().join()) throw new Error('A breaker is wrong');
    if (fixtures.some(({ lit, slots }) => lit > slots.length))
      throw new Error('A fixture is lit without power');
  };
  fc.assert(
    fc.property(anySetup, anyScript, (setup, script) => void play(setup, script, each)),
    { numRuns: 25 },
  );
});

test('under any commands a night that has begun ends, once, and each district lost has one cause', () => {
  const outcomes = new Set();
  fc.assert(
    fc.property(anySetup, anyScript, (setup, script) => {
      const { state } = play(setup, script);
      const { outcome, districts, network } = state.data;
      const endings = state.drainEvents().filter(({ event }) => ['won', 'lost'].includes(event.type));
      expect([endings.length, outcome]).toEqual([1, districts > 0 ? 'won' : 'lost']);
      expect([districts >= 0, network.losses.length]).toEqual([true, 4 - districts]);
      outcomes.add(outcome);
    }),
  );
  expect(outcomes.size).toBe(2);
});

test('each shadow and shard is burned, drowned or let in just once, and each burning counts once', () => {
  fc.assert(
    fc.property(anySetup, anyScript, (setup, script) => {
      const { state } = play(setup, script);
      const events = state.drainEvents();
      const count = (...types) => events.filter(({ event }) => types.includes(event.type)).length;
      // A splitter becomes three.
      expect(count('burned', 'drowned', 'absorbed') + state.data.shadows.length).toBe(
        count('arrived') + 2 * count('split'),
      );
      expect(state.data.burned).toBe(count('burned'));
    }),
    { numRuns: 12 },
  );
});

test('a state restored from any tick of dusk or night goes on exactly as the original does', () => {
  fc.assert(
    fc.property(anySetup, anyScript, (setup, script) => {
      const [whole, restored] = [new LumenState(setup), new LumenState(setup)];
      for (const [command, ticks] of script) {
        restored.restore(JSON.parse(JSON.stringify(whole.data)));
        expect(restored.apply(command)).toBe(whole.apply(command));
        for (const state of [whole, restored]) step(state, ticks);
        expect(JSON.stringify(restored.data)).toBe(JSON.stringify(whole.data));
      }
    }),
    { numRuns: 15 },
  );
});

test('a run that is rewound to any tick and taken over ends, given the same commands, on the same hash', () => {
  fc.assert(
    fc.property(anySetup, anyScript, fc.nat(), (setup, script, luck) => {
      const whole = play(setup, script);
      const timeline = timelineOf(saved(whole));
      timeline.seek(luck % whole.state.data.tick);
      const run = timeline.takeOver();
      for (const { tick, command } of whole.commands.slice(run.commands.length)) {
        step(run, tick - run.state.data.tick);
        run.send(command);
      }
      step(run, DAWN_SECONDS * 60);
      expect([run.state.hash(), saved(run)]).toEqual([whole.state.hash(), saved(whole)]);
    }),
    { numRuns: 15 },
  );
});
