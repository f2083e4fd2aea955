import { Controller } from '../../../../src/games/neon/view/Controller';
import { openController } from '../../../device';

const newController = () => openController(Controller, '#/neon/downtown-normal', 'seed=1');
const PLOT = { x: 3, y: 2 };

test('a finger builds only with a second tap on the same plot, and a mouse at once', async () => {
  const controller = await newController();
  const towersAfter = (cell, byFinger) => (
    controller.click(cell, byFinger),
    controller.state.data.towers.length
  );
  controller.arm('blaster');
  expect([
    towersAfter({ x: 4, y: 2 }, true),
    towersAfter(PLOT, true),
    towersAfter(PLOT, true),
    towersAfter({ x: 4, y: 2 }, false),
  ]).toEqual([0, 0, 1, 2]);
});

test('a click on a tower selects it and puts the card down, and there is then one thing to cancel', async () => {
  const controller = await newController();
  controller.arm('blaster');
  controller.click(PLOT, false);
  controller.click(PLOT, false);
  expect([controller.armed, controller.selected]).toEqual([undefined, expect.objectContaining(PLOT)]);
  expect([controller.cancel(), controller.cancel()]).toEqual([true, false]);
});

test("a player's cleared wave is kept as a best result, and a bot's is not", async () => {
  const [player, bot] = [await newController(), await newController()];
  player.startWave();
  bot.session.run.handToBot('expert');
  for (const { session } of [player, bot]) session.advance(3600);
  expect([player, bot].map(({ campaign }) => campaign.level('downtown-normal').records)).toEqual([
    { wavesCleared: 1, lives: 0 },
    {},
  ]);
});

test('no tower stays selected once the run is over', async () => {
  const controller = await newController();
  const { session } = controller;
  controller.arm('blaster');
  controller.click(PLOT, false);
  controller.click(PLOT, false);
  while (!session.run.over) {
    expect(controller.selected).toBeDefined();
    session.send({ type: 'startWave' });
    session.advance(600);
  }
  expect(controller.selected).toBeUndefined();
});
