import { layOutHud } from '../../../../src/games/lumen/view/hud/layout';
import { Controller } from '../../../../src/games/lumen/view/Controller';
import { openController } from '../../../device';
import { expectTidy, forAnyScreen } from '../../../screens';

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

test('the HUD is tidy on any screen', () => {
  forAnyScreen((screen) => {
    const { pause, menu, column, crate, flash } = layOutHud(screen);
    expectTidy([pause, menu, column, crate, flash], screen);
  });
});
