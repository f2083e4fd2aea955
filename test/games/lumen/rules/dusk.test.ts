import { atDusk, atNight, litOf, send, slotsOf, step, stepTo, switchOn, WARM } from '../wiredTown';

const DUCTS = [
  { to: 2, slots: 6 },
  { from: 2, to: 1, slots: 3, cost: 1 },
  { to: 0, slots: 3, cost: 2 },
];

test('dusk lasts until the player begins the night: lamps warm up, but nothing arrives or drains', () => {
  const state = atDusk({ standing: { 0: 'lamp', 2: 'hospital' }, shadows: [[0, 'walker']] });
  switchOn(state, 0);
  step(state, 1200);
  expect(state.summary()).toMatchObject({ phase: 'dusk', alive: 0, districts: 4 });
  expect([litOf(state), state.fixtureAt(2).charge]).toEqual([[3, 0], 600]);
  send(state, { type: 'begin' });
  state.step();
  expect([state.summary().phase, state.summary().alive, state.data.nightTicks]).toEqual(['night', 1, 1]);
});

test('a duct carries power only while it is laid, and lifting it gives back all that it cost', () => {
  const state = atDusk({ standing: { 0: 'lamp' }, cables: DUCTS, spareCable: 2 });
  const before = state.hash();
  send(state, { type: 'lay', cable: 2 });
  switchOn(state, 0);
  expect([slotsOf(state), state.summary().spareCable]).toEqual([[3], 0]);
  send(state, { type: 'lift', cable: 2 });
  expect([slotsOf(state), state.summary().spareCable, state.hash()]).toEqual([[0], 2, before]);
});

test('placing, moving and removing a fixture leave no trace', () => {
  const state = atDusk({ crate: ['lamp', 'lantern'] });
  const before = state.hash();
  send(state, { type: 'place', socket: 0 }, { type: 'switchOn', box: 0 }, { type: 'move', from: 0, to: 3 });
  send(state, { type: 'remove', socket: 3 });
  expect(state.hash()).toBe(before);
});

test('any fixture in the crate can be placed, and one that is removed is the next in hand', () => {
  const state = atDusk({ crate: ['lamp', 'sodium', 'lantern'] });
  send(state, { type: 'place', socket: 1, kind: 'lantern' });
  expect([state.fixtureAt(1).kind, state.data.crate]).toEqual(['lantern', ['lamp', 'sodium']]);
  send(state, { type: 'remove', socket: 1 });
  expect(state.data.crate).toEqual(['lantern', 'lamp', 'sodium']);
});

test('a fixture moved at dusk needs only a warm-up, and no refit', () => {
  const state = atDusk({ standing: { 2: 'lamp' }, crate: ['sodium', 'lantern'] });
  send(state, { type: 'place', socket: 0 }, { type: 'switchOn', box: 1 }, { type: 'move', from: 0, to: 3 });
  step(state, WARM);
  expect([state.fixtureAt(3), state.data.crate]).toMatchObject([{ kind: 'sodium', lit: 3 }, ['lantern']]);
});

test('a fixture that is left in the crate can still be placed at night', () => {
  const state = atNight({ standing: { 0: 'lamp' }, crate: ['lamp'], on: [0] });
  stepTo(state, 5);
  send(state, { type: 'place', socket: 1 });
  expect(slotsOf(state)).toEqual([3, 3]);
});

test('the socket of a standing fixture that is not available is the player’s to use, and to clear again', () => {
  const edit = ({ tuning }) => (tuning.fixtures.sodium.available = false);
  const state = atDusk({ standing: { 0: 'sodium' }, crate: ['lamp'], edit });
  send(state, { type: 'place', socket: 0 }, { type: 'remove', socket: 0 });
  expect(state.data.fixtures).toEqual([]);
});
