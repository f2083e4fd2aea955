import { readFileSync } from 'node:fs';
import { newNight } from '../play';
import { atDusk, atNight, send, step, stepTo } from '../wiredTown';

// Box 2 has a lamp, box 1 has a lamp behind an empty duct, and box 0 has only a mirror.
const TOWN = {
  standing: { 0: 'mirror', 2: 'lamp', 4: 'lamp' },
  crate: ['lamp', 'sodium'],
  cables: [
    { to: 2, slots: 6 },
    { from: 2, to: 1, slots: 3, cost: 1 },
    { to: 0, slots: 3, cost: 2 },
  ],
  spareCable: 2,
  fuses: 2,
};
const [begin, lay, place] = [{ type: 'begin' }, { type: 'lay', cable: 1 }, { type: 'place', socket: 5 }];
const [switchOn, overload] = [
  { type: 'switchOn', box: 2 },
  { type: 'overload', box: 2 },
];

const after = (state, ...commands) => (send(state, ...commands), state);
const dusk = (...commands) => after(atDusk(TOWN), ...commands);
const night = (...commands) => after(atNight({ ...TOWN, on: [2] }), ...commands);
const charged = () => atDusk({ ...TOWN, edit: ({ tuning }) => (tuning.flash.chargeAtDusk = 1) });
const tripped = () => ((state) => (step(state, 120), state))(night(overload));
const atDawn = () => ((state) => (stepTo(state, 1), state))(atNight({ ...TOWN, dawnSeconds: 1 }));
const gullhaven = (...commands) => after(newNight(['lamp', 'mirror', 'lamp']), ...commands);
const power = { type: 'power', to: 0 };

const REFUSALS = [
  ['gameOver', switchOn, atDawn],
  ['noSocket', { type: 'place', socket: 6 }, dusk],
  ['noSocket', { type: 'move', from: 5, to: 6 }, () => dusk(place)],
  ['occupied', { type: 'place', socket: 4 }, dusk],
  ['occupied', { type: 'move', from: 5, to: 4 }, () => dusk(place)],
  ['nothingToPlace', { ...place, kind: 'lantern' }, dusk],
  ['nothingToPlace', { type: 'place', socket: 3 }, gullhaven],
  ['noFixture', { type: 'remove', socket: 5 }, dusk],
  ['noPower', { type: 'power', from: 2, to: 0 }, gullhaven],
  ['full', power, () => gullhaven(power, power, power)],
  ['takesNoPower', { type: 'power', to: 1 }, gullhaven],
  ['notCharged', { type: 'flash' }, night],
  ...[begin, lay, switchOn, overload, { type: 'remove', socket: 0 }].map((command) => [
    'noNetwork',
    command,
    gullhaven,
  ]),
  ['useBreakers', { type: 'power', to: 4 }, night],
  ['onlyAtDusk', begin, night],
  ['onlyAtDusk', lay, night],
  ['onlyAtDusk', { type: 'lift', cable: 1 }, () => dusk(lay, begin)],
  ['onlyAtDusk', { type: 'remove', socket: 5 }, () => night(place)],
  ['onlyAtDusk', { type: 'move', from: 5, to: 3 }, () => night(place)],
  ['onlyAtNight', { type: 'flash' }, charged],
  ['onlyAtNight', overload, () => dusk(switchOn)],
  ['fixedInPlace', { type: 'remove', socket: 4 }, dusk],
  ['fixedInPlace', { type: 'move', from: 4, to: 5 }, dusk],
  ['noDuct', { type: 'lift', cable: 0 }, dusk],
  ['noDuct', { type: 'lay', cable: 3 }, dusk],
  ['alreadyLaid', lay, () => dusk(lay)],
  ['notLaid', { type: 'lift', cable: 1 }, dusk],
  ['notEnoughCable', { type: 'lay', cable: 2 }, () => dusk(lay)],
  ...['switchOn', 'switchOff', 'overload'].map((type) => ['noBox', { type, box: 3 }, night]),
  ['emptyBranch', { type: 'switchOn', box: 0 }, () => dusk({ type: 'lay', cable: 2 })],
  ['noCable', { type: 'switchOn', box: 1 }, night],
  ['cableDown', switchOn, tripped],
  ['alreadyOn', switchOn, night],
  ['notOn', { type: 'switchOff', box: 2 }, dusk],
  ['notOn', overload, () => dusk(begin)],
  ['notLit', overload, () => dusk(begin, switchOn)],
  ['notLit', overload, () => atNight({ ...TOWN, standing: { 4: 'hospital' }, on: [2] })],
  ['noFuse', overload, () => atNight({ ...TOWN, fuses: 0, on: [2] })],
  ['overloading', overload, () => night(overload)],
];

test.each(REFUSALS)('%s is the answer to %j, which costs nothing', (refusal, command, prepare) => {
  const state = prepare();
  state.drainEvents();
  const [before, lights] = [state.hash(), state.lights];
  expect([state.check(command), state.apply(command)]).toEqual([refusal, refusal]);
  expect([state.hash(), state.lights === lights, state.drainEvents()]).toEqual([before, true, []]);
});

test('the docs list just these refusals', () => {
  const [, row] = /### Lumen.*?\| Refusals(.*?)\n/s.exec(readFileSync('docs/interfaces.md', 'utf8'));
  expect(new Set(row.match(/\w+/g))).toEqual(new Set(REFUSALS.map(([refusal]) => refusal)));
});
