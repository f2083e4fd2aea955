import { Controller } from '../../../../src/games/lumen/view/Controller';
import { openController } from '../../../device';

async function afterTaps(...taps) {
  const controller = await openController(Controller, '#/lumen', 'seed=1');
  for (const socket of [0, 0, 0]) controller.tap(socket);
  controller.session.advance(15 * 60);
  for (const socket of [5, ...taps]) controller.tap(socket);
  return controller;
}
const slots = (controller) =>
  controller.state.data.fixtures.map((fixture) => [fixture.socket, fixture.slots.length]);

test('two taps move a slot, a third sends another, and an empty socket takes the fixture', async () => {
  expect(slots(await afterTaps())).toEqual([
    [0, 2],
    [5, 0],
  ]);
  expect(slots(await afterTaps(0, 5))).toEqual([
    [0, 1],
    [5, 1],
  ]);
  expect(slots(await afterTaps(0, 5, 5))).toEqual([
    [0, 0],
    [5, 2],
  ]);
  expect(slots(await afterTaps(0, 8))).toEqual([
    [8, 2],
    [5, 0],
  ]);
});

test('a move of power leaves nothing selected, so two taps send it back, and a forgotten selection lapses', async () => {
  const controller = await afterTaps(0, 5);
  controller.session.advance(120);
  for (const socket of [5, 0, 0]) controller.tap(socket);
  expect([slots(controller), controller.selected]).toEqual([
    [
      [0, 2],
      [5, 0],
    ],
    0,
  ]);
  controller.session.advance(6 * 60 + 1);
  expect(controller.selected).toBeUndefined();
});

test('a dawn opens the next night', async () => {
  const controller = await afterTaps();
  controller.state.data.nightTicks = 17_999;
  const locks = () => controller.campaign.levels('original').map(({ locked }) => locked);
  expect(locks()).toEqual([false, true, true, true, true]);
  controller.session.advance(1);
  expect([controller.campaign.level('1').stars, locks()]).toEqual([4, [false, false, true, true, true]]);
});

describe('in a town with wiring', () => {
  const openQuay = () => openController(Controller, '#/lumen/quay-1');
  const press = (controller, type, index) => controller.press({ type, index, at: { x: 0, y: 0 } });

  test('at dusk a second press takes a fixture up again, and at night it throws that fixture’s breaker', async () => {
    const controller = await openQuay();
    const inCrate = () => controller.state.data.crate.length;
    const before = inCrate();
    press(controller, 'socket', 2);
    expect(inCrate()).toBe(before - 1);
    press(controller, 'socket', 2);
    expect(inCrate()).toBe(before);
    press(controller, 'socket', 2);
    controller.begin();
    press(controller, 'socket', 2);
    expect([inCrate(), controller.state.data.network.on]).toEqual([before - 1, [1]]);
    press(controller, 'box', 1);
    expect(controller.state.data.network.on).toEqual([]);
  });

  test('Overload arms only when it could be used, and otherwise says why', async () => {
    const controller = await openQuay();
    const refusals = [];
    controller.session.onRefused.listen(({ refusal }) => refusals.push(refusal));
    controller.toggleOverload();
    controller.begin();
    controller.toggleOverload();
    expect([controller.armed, refusals]).toEqual([false, ['onlyAtNight', 'noFuse']]);
  });

  test('another try starts fresh, and offers the last layout until something is set out', async () => {
    const controller = await openQuay();
    expect(controller.canRepeatLayout).toBe(false);
    for (const socket of [3, 7]) press(controller, 'socket', socket);
    controller.begin();
    controller.navigation.restart();
    await new Promise((resolve) => setTimeout(resolve));
    expect([controller.state.fixtureAt(3), controller.canRepeatLayout]).toEqual([undefined, true]);
    controller.repeatLayout();
    expect([3, 7].map((socket) => controller.state.fixtureAt(socket)?.kind)).toEqual(['lamp', 'lamp']);
    expect([controller.canRepeatLayout, controller.isDusk]).toEqual([false, true]);
  });

  test('the handbook has what the open nights have, and nothing of the locked ones', async () => {
    const ids = (await openQuay()).piecesMet().map(({ id }) => id);
    expect(ids).toEqual([...new Set(ids)]);
    expect(ids).toEqual(expect.arrayContaining(['lamp', 'mirror', 'hulk', 'breaker', 'flash']));
    expect(ids.filter((id) => ['moth', 'lighthouse', 'tide', 'overload'].includes(id))).toEqual([]);
  });
});

test('the ending is not shown before the last night is won', async () => {
  expect((await openController(Controller, '#/lumen/ending')).session.page).toBe('campaign');
});
